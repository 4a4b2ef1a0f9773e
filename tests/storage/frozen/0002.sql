BEGIN TRANSACTION;
CREATE TABLE askew_bandit_counts (
	bandit_id INTEGER NOT NULL,
	decisions BIGINT NOT NULL,
	rewarded BIGINT NOT NULL,
	expired BIGINT NOT NULL,
	learned BIGINT NOT NULL,
	swept BIGINT NOT NULL,
	PRIMARY KEY (bandit_id),
	FOREIGN KEY(bandit_id) REFERENCES askew_bandits (id)
);
CREATE TABLE askew_bandits (
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	settings JSON NOT NULL,
	actions JSON NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (name)
);
CREATE TABLE askew_decisions (
	bandit_id INTEGER NOT NULL,
	number BIGINT NOT NULL,
	id TEXT NOT NULL,
	decided_at DATETIME NOT NULL,
	context JSON NOT NULL,
	available JSON,
	features JSON,
	probabilities JSON NOT NULL,
	choice INTEGER NOT NULL,
	action TEXT NOT NULL,
	probability DOUBLE NOT NULL,
	tag JSON,
	state TEXT NOT NULL,
	reward DOUBLE,
	PRIMARY KEY (bandit_id, number),
	UNIQUE (bandit_id, id),
	FOREIGN KEY(bandit_id) REFERENCES askew_bandits (id)
);
CREATE TABLE askew_events (
	study_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	recorded_at DATETIME NOT NULL,
	kind TEXT NOT NULL,
	trial INTEGER,
	state TEXT,
	value DOUBLE,
	pool_row INTEGER,
	params JSON,
	predicted DOUBLE,
	low DOUBLE,
	high DOUBLE,
	reason TEXT,
	detail JSON,
	PRIMARY KEY (study_id, number),
	FOREIGN KEY(study_id) REFERENCES askew_studies (id)
);
INSERT INTO "askew_events" VALUES(1,0,'2026-12-25 07:52:08.618224','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(1,1,'2026-12-25 07:52:08.732265','ask',0,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,2,'2026-12-25 07:52:08.749660','tell',0,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,3,'2026-12-25 07:52:08.755246','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,4,'2026-12-25 07:52:08.804406','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,5,'2026-12-25 07:52:09.495970','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[-0.8228814937366248,0.3425928877737807,-0.010962914397824373,-0.18091108039816467,-0.8620159384042999,-4.702602629920343]}}');
INSERT INTO "askew_events" VALUES(1,6,'2026-12-25 07:52:09.495970','ask',2,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',1.19380702664232216103e-01,-2.0209498807737424908e-01,4.00633375051162532454e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,7,'2026-12-25 07:52:09.503634','tell',2,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,8,'2026-12-25 07:52:09.550708','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(1,9,'2026-12-25 07:52:09.599823','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":1,"hyperparameters":[-0.8321432860169212,0.33273014737721385,0.027109239871383695,-0.25494114864606765,-0.8474846062201418,-4.702688178928463]}}');
INSERT INTO "askew_events" VALUES(1,10,'2026-12-25 07:52:09.599823','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',3.5394425881938168521e-03,-1.21626445681693051703e+00,4.93285238836156880726e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,11,'2026-12-25 07:52:09.605584','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,12,'2026-12-25 07:52:09.642864','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":1,"hyperparameters":[-0.8657217161302028,0.3424725011159417,0.10102859173742303,-0.24030759471361962,-0.9080520368350297,-4.704059428587038]}}');
INSERT INTO "askew_events" VALUES(1,13,'2026-12-25 07:52:09.642864','ask',4,'pending',NULL,31,'{"heat":60,"solvent":"water"}',6.13583369652497823132e-02,-6.15806877923174900146e-01,3.23289282364354113585e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,14,'2026-12-25 07:52:09.665590','tell',4,'complete',0.9744,31,'{"heat":60,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,15,'2026-12-25 07:52:09.686017','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":1,"hyperparameters":[-0.9184664259349293,0.2650652872238309,0.09260450086467292,0.01847643784110109,-0.7968224119911975,-4.685663343556133]}}');
INSERT INTO "askew_events" VALUES(1,16,'2026-12-25 07:52:09.686017','ask',5,'pending',NULL,29,'{"heat":40,"solvent":"water"}',7.11711784851379203331e-01,3.44091697893702530564e-02,1.38901439991338793156e+00,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(1,17,'2026-12-25 07:52:09.695121','tell',5,'complete',6.86399999999999899102e-01,29,'{"heat":40,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,18,'2026-12-25 07:52:09.726058','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":1,"hyperparameters":[-0.8224270276034187,0.2533119221971207,0.015523023068339093,-0.1472920435374069,-0.8381635583877092,-4.698416150544812]}}');
INSERT INTO "askew_events" VALUES(1,19,'2026-12-25 07:52:09.726058','ask',6,'pending',NULL,33,'{"heat":80,"solvent":"water"}',7.44658145162271467576e-01,2.90546240524761689716e-01,1.1987700497997810789e+00,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(1,20,'2026-12-25 07:52:09.730961','tell',6,'complete',0.9424,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,21,'2026-12-25 07:52:09.757015','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":7,"revision":1,"hyperparameters":[-0.5452546617874705,0.22391562634906834,-0.08094383879694218,-0.2858348164873718,-0.7766620755968452,-4.793469984829903]}}');
INSERT INTO "askew_events" VALUES(1,22,'2026-12-25 07:52:09.757015','ask',7,'pending',NULL,32,'{"heat":70,"solvent":"water"}',9.84669662113931809521e-01,8.3707632386843322525e-01,1.13226300035943028277e+00,'predicted to beat the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,23,'2026-12-25 07:52:09.796178','tell',7,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,24,'2026-12-25 07:52:09.845762','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":8,"revision":1,"hyperparameters":[-0.5785210636545647,0.21306258225883043,-0.06134103879810994,-0.1998299622053205,-0.7730588432017695,-4.923735401255864]}}');
INSERT INTO "askew_events" VALUES(1,25,'2026-12-25 07:52:09.845762','ask',8,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',5.0389374690175847693e-01,-9.35434821341224576052e-01,1.00335206590893988298e+00,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,26,'2026-12-25 07:52:09.883286','tell',8,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,27,'2026-12-25 07:52:09.936790','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":9,"revision":1,"hyperparameters":[-0.4538378305976761,0.2117294168582004,-0.09420966165587705,-0.30658985482870743,-0.8298390143089783,-4.993912234689759]}}');
INSERT INTO "askew_events" VALUES(1,28,'2026-12-25 07:52:09.936790','ask',9,'pending',NULL,34,'{"heat":90,"solvent":"water"}',8.13987086111450319769e-01,6.17773117210504207896e-01,1.01020105501239632062e+00,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,29,'2026-12-25 07:52:09.964451','tell',9,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,30,'2026-12-25 07:52:10.001009','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":10,"revision":1,"hyperparameters":[-0.49540173708472074,0.16617789894009996,0.08146588916528599,-0.1326340108440371,-0.9067049949641396,-5.108312570839555]}}');
INSERT INTO "askew_events" VALUES(1,31,'2026-12-25 07:52:10.001009','ask',10,'pending',NULL,27,'{"heat":20,"solvent":"water"}',4.54859313811481702494e-01,-2.99579675358921493355e-01,8.05053685464526269655e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,32,'2026-12-25 07:52:10.017343','tell',10,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,33,'2026-12-25 07:52:10.049871','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":11,"revision":1,"hyperparameters":[-0.35006085661622627,0.17783646260181812,0.006290996183119527,-0.29421456566377735,-0.8511864876025235,-5.216868837244194]}}');
INSERT INTO "askew_events" VALUES(1,34,'2026-12-25 07:52:10.049871','ask',11,'pending',NULL,30,'{"heat":50,"solvent":"water"}',8.61165155356887201953e-01,7.30642264174354516548e-01,9.91688046539419887359e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,35,'2026-12-25 07:52:10.083871','tell',11,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,36,'2026-12-25 07:52:10.157627','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":12,"revision":1,"hyperparameters":[-0.4653629195984601,0.15310136173008473,0.024500542473146522,-0.12883044820628223,-0.8402276812797563,-5.241411605624532]}}');
INSERT INTO "askew_events" VALUES(1,37,'2026-12-25 07:52:10.157627','ask',12,'pending',NULL,35,'{"heat":100,"solvent":"water"}',6.44818148043283523307e-01,4.85716518603568347955e-01,8.03919777482998476614e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,38,'2026-12-25 07:52:10.209853','tell',12,'complete',0.5904,35,'{"heat":100,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,39,'2026-12-25 07:52:10.257444','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":13,"revision":1,"hyperparameters":[-0.6572747557232099,0.107521885291786,-0.03295374234546099,0.09855052696581128,-1.045274595653921,-5.104001399088884]}}');
INSERT INTO "askew_events" VALUES(1,40,'2026-12-25 07:52:10.257444','ask',13,'pending',NULL,26,'{"heat":100,"solvent":"THF"}',-3.36628200355824525047e-01,-1.18591685995928441954e+00,6.22409849581513463512e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,41,'2026-12-25 07:52:10.288415','tell',13,'complete',-0.2096,26,'{"heat":100,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,42,'2026-12-25 07:52:10.323378','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,43,'2026-12-25 07:52:10.373877','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":15,"revision":1,"hyperparameters":[-0.21914330500429535,0.17332839283460968,0.08004607008803628,-0.3491778193806116,-0.7470214063995719,-5.579838127751698]}}');
INSERT INTO "askew_events" VALUES(1,44,'2026-12-25 07:52:10.373877','ask',15,'pending',NULL,28,'{"heat":30,"solvent":"water"}',4.14318440043193458865e-01,2.93186643263424140393e-01,5.35450236822962777338e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,45,'2026-12-25 07:52:10.373877','ask',16,'pending',NULL,3,'{"heat":50,"solvent":"DMF"}',4.0093001392772859015e-02,-2.81340496866743783321e-01,2.48542768557852705724e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,46,'2026-12-25 07:52:10.373877','ask',17,'pending',NULL,8,'{"heat":100,"solvent":"DMF"}',-6.96793880730570913684e-01,-1.16637359760280867604e+00,1.41979101114628747382e-02,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,47,'2026-12-25 07:52:10.373877','ask',18,'pending',NULL,24,'{"heat":80,"solvent":"THF"}',1.52766653759217635455e-01,-2.12443729535281566889e-02,3.01174352381623378072e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,48,'2026-12-25 07:52:10.373877','ask',19,'pending',NULL,36,'{"heat":110,"solvent":"water"}',3.09542833581221421557e-01,1.94300265106634229006e-01,4.24785402055808669619e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,49,'2026-12-25 07:52:10.401012','fail',15,'failed',NULL,28,'{"heat":30,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(1,50,'2026-12-25 07:52:10.404917','fail',16,'failed',NULL,3,'{"heat":50,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(1,51,'2026-12-25 07:52:10.417264','cancel',17,'cancelled',NULL,8,'{"heat":100,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,52,'2026-12-25 07:52:10.437206','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,53,'2026-12-25 07:52:10.464782','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,0,'2026-12-25 07:52:10.489881','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"box","factors":[{"name":"heat","kind":"real","low":20.0,"high":100.0,"log":false,"step":null},{"name":"solvent","kind":"choice","levels":["DMF","EtOH","THF"],"numeric":false}],"constraints":[]}');
INSERT INTO "askew_events" VALUES(2,1,'2026-12-25 07:52:10.529120','ask',0,'pending',NULL,NULL,'{"heat":57.42,"solvent":"THF"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,2,'2026-12-25 07:52:10.538192','tell',0,'complete',1.55225440000000020068e-01,NULL,'{"heat":57.42,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,3,'2026-12-25 07:52:10.562911','ask',1,'pending',NULL,NULL,'{"heat":99.74,"solvent":"DMF"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,4,'2026-12-25 07:52:10.573992','tell',1,'complete',-4.02971039999999891545e-01,NULL,'{"heat":99.74,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,5,'2026-12-25 07:52:10.605017','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[-0.8344248990992993,0.3409073393091782,-0.014656335787439466,-0.18048287476914893,-0.8482329814137997,-4.702305712749349]}}');
INSERT INTO "askew_events" VALUES(2,6,'2026-12-25 07:52:10.605017','ask',2,'pending',NULL,NULL,'{"heat":20.11,"solvent":"EtOH"}',-1.38590513808156540198e-01,-9.62861930699187240634e-01,8.12543739446510704382e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,7,'2026-12-25 07:52:10.615658','tell',2,'complete',-0.51738084,NULL,'{"heat":20.11,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,8,'2026-12-25 07:52:10.621964','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"box","factors":[{"name":"heat","kind":"real","low":20.0,"high":120.0,"log":false,"step":null},{"name":"solvent","kind":"choice","levels":["water","DMF","THF"],"numeric":false}],"constraints":[]}');
INSERT INTO "askew_events" VALUES(2,9,'2026-12-25 07:52:10.659400','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":1,"hyperparameters":[-0.8244449432368265,0.3326882163592596,0.04489520866204848,-0.3216664785673388,-0.8489712064527308,-4.703946632211189]}}');
INSERT INTO "askew_events" VALUES(2,10,'2026-12-25 07:52:10.659400','ask',3,'pending',NULL,NULL,'{"heat":69.77,"solvent":"water"}',-3.68446521320346387362e-01,-5.89496532149631158326e-01,2.86735457669203663844e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,11,'2026-12-25 07:52:10.670706','tell',3,'complete',0.99874684,NULL,'{"heat":69.77,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,12,'2026-12-25 07:52:10.703299','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":1,"hyperparameters":[-0.9120965727142619,0.333597122712352,-0.0064777797591753375,-0.2327413382774813,-0.7450309022500196,-4.701461710600775]}}');
INSERT INTO "askew_events" VALUES(2,13,'2026-12-25 07:52:10.703299','ask',4,'pending',NULL,NULL,'{"heat":119.47,"solvent":"THF"}',-2.67258644559993374656e-01,-1.02714290325010781934e+00,1.31527002753433608361e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,14,'2026-12-25 07:52:10.717116','tell',4,'complete',-8.59664359999999794226e-01,NULL,'{"heat":119.47,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,15,'2026-12-25 07:52:10.769036','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":1,"hyperparameters":[-0.929227785569529,0.3911887889281656,-0.010256797176939938,-0.3444945934183611,-0.8531403164646322,-4.711140932882169]}}');
INSERT INTO "askew_events" VALUES(2,16,'2026-12-25 07:52:10.769036','ask',5,'pending',NULL,NULL,'{"heat":120.0,"solvent":"water"}',-7.17675210660047580013e-01,-1.13683844853350701775e+00,-2.61527327946057486229e-01,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(2,17,'2026-12-25 07:52:10.781715','tell',5,'complete',-8.16000000000001168842e-02,NULL,'{"heat":120.0,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,18,'2026-12-25 07:52:10.815089','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":1,"hyperparameters":[-0.8945418614563521,0.17751405342809495,0.07772495689223016,0.11557889992553821,-0.8445732353647448,-4.675064463777279]}}');
INSERT INTO "askew_events" VALUES(2,19,'2026-12-25 07:52:10.815089','ask',6,'pending',NULL,NULL,'{"heat":105.96,"solvent":"THF"}',-6.96442224863024428316e-01,-1.06506928373239140306e+00,-3.27815165993657287035e-01,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(2,20,'2026-12-25 07:52:10.852432','tell',6,'complete',-3.76384639999999770498e-01,NULL,'{"heat":105.96,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,21,'2026-12-25 07:52:10.902966','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":7,"revision":1,"hyperparameters":[-1.0669061517512686,0.3531691709041056,-0.35330259303043826,-0.19793295114963333,-0.7092119950891821,-4.662738496157022]}}');
INSERT INTO "askew_events" VALUES(2,22,'2026-12-25 07:52:10.902966','ask',7,'pending',NULL,NULL,'{"heat":120.0,"solvent":"DMF"}',-8.67227345760136159036e-01,-1.26360062352424162845e+00,-4.70854067996030800635e-01,'predicted to beat the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,23,'2026-12-25 07:52:10.937013','tell',7,'complete',-1.08160000000000011688e+00,NULL,'{"heat":120.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,24,'2026-12-25 07:52:10.980062','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":8,"revision":1,"hyperparameters":[-0.653761764868553,0.5035855145763839,-0.12270955879425273,-0.7852116447096744,-0.6717484451872668,-4.853484965170701]}}');
INSERT INTO "askew_events" VALUES(2,25,'2026-12-25 07:52:10.980062','ask',8,'pending',NULL,NULL,'{"heat":119.93,"solvent":"water"}',-8.70133948619403185809e-01,-1.3795797393184445756e+00,-3.58932773671497618028e-01,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(2,26,'2026-12-25 07:52:11.012369','tell',8,'complete',-7.86899600000003918154e-02,NULL,'{"heat":119.93,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,27,'2026-12-25 07:52:11.047070','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":9,"revision":1,"hyperparameters":[-0.7868837190969099,0.1330888084391748,-0.24372665453691958,0.13781145878790912,-0.6766163364746088,-5.6190472469784805]}}');
INSERT INTO "askew_events" VALUES(2,28,'2026-12-25 07:52:11.047070','ask',9,'pending',NULL,NULL,'{"heat":20.0,"solvent":"DMF"}',-5.21787314023496207049e-01,-1.13485095455652706952e+00,1.08902293603439881408e+00,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(2,29,'2026-12-25 07:52:11.065889','tell',9,'complete',-0.9216,NULL,'{"heat":20.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,30,'2026-12-25 07:52:11.123696','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":10,"revision":1,"hyperparameters":[-0.8220810346710921,0.20006503138545562,-0.218706761507724,0.00917413658821933,-0.6478355620341831,-5.638146346034457]}}');
INSERT INTO "askew_events" VALUES(2,31,'2026-12-25 07:52:11.123696','ask',10,'pending',NULL,NULL,'{"heat":38.86,"solvent":"DMF"}',-7.47965642861972535015e-01,-1.077866116302177657e+00,-4.18065169421767357516e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,32,'2026-12-25 07:52:11.156547','tell',10,'complete',-0.33965584,NULL,'{"heat":38.86,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,33,'2026-12-25 07:52:11.238074','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":11,"revision":1,"hyperparameters":[-1.178917118842073,0.23508759280605337,-0.03134981707668132,0.19472438475777915,-0.7008193592010904,-5.65069135140532]}}');
INSERT INTO "askew_events" VALUES(2,34,'2026-12-25 07:52:11.238074','ask',11,'pending',NULL,NULL,'{"heat":20.0,"solvent":"THF"}',-0.669830172850362,-1.18202922509926522387e+00,-1.29829415674985182427e-02,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,35,'2026-12-25 07:52:11.276498','tell',11,'complete',-0.7216,NULL,'{"heat":20.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,36,'2026-12-25 07:52:11.356499','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":12,"revision":1,"hyperparameters":[-1.2256150354786888,0.2730978587868837,-0.07946931482025335,0.1679952600125783,-0.7121970092571969,-5.65845291079071]}}');
INSERT INTO "askew_events" VALUES(2,37,'2026-12-25 07:52:11.356499','ask',12,'pending',NULL,NULL,'{"heat":20.0,"solvent":"water"}',-5.27672474812080460893e-01,-9.93924025644897457532e-01,5.12627989588315458036e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,38,'2026-12-25 07:52:11.377392','tell',12,'complete',7.84000000000000252242e-02,NULL,'{"heat":20.0,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,39,'2026-12-25 07:52:11.448364','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":13,"revision":1,"hyperparameters":[-1.3817199982527615,0.3496256782611394,-0.04528040649085026,0.02108212415544696,-0.5392082170811232,-5.653089683971783]}}');
INSERT INTO "askew_events" VALUES(2,40,'2026-12-25 07:52:11.448364','ask',13,'pending',NULL,NULL,'{"heat":116.26,"solvent":"DMF"}',-9.51241565700733149313e-01,-1.07446935244936403464e+00,-0.828013778952102,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,41,'2026-12-25 07:52:11.484490','tell',13,'complete',-9.3161104000000005687e-01,NULL,'{"heat":116.26,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,42,'2026-12-25 07:52:11.520526','add',14,'complete',-0.25,NULL,'{"heat":33.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,43,'2026-12-25 07:52:11.703281','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":15,"revision":1,"hyperparameters":[-1.2649841384189622,0.43732696437389307,0.06037608261024501,-0.0924010751177863,-0.42326550170780425,-5.736970655641904]}}');
INSERT INTO "askew_events" VALUES(2,44,'2026-12-25 07:52:11.703281','ask',15,'pending',NULL,NULL,'{"heat":119.99,"solvent":"DMF"}',-1.07707673846131801731e+00,-1.11623318583171982076e+00,-1.03792029109091621386e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,45,'2026-12-25 07:52:11.703281','ask',16,'pending',NULL,NULL,'{"heat":119.92,"solvent":"DMF"}',-1.07455091845965511332e+00,-1.1134068211119843017e+00,-1.03569501580732614698e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,46,'2026-12-25 07:52:11.703281','ask',17,'pending',NULL,NULL,'{"heat":119.81,"solvent":"DMF"}',-1.07056143242636592205e+00,-1.10900478537879387808e+00,-1.03211807947393796602e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,47,'2026-12-25 07:52:11.703281','ask',18,'pending',NULL,NULL,'{"heat":119.96,"solvent":"DMF"}',-1.07599549550279749432e+00,-1.11501937158760822121e+00,-1.03697161941798698947e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,48,'2026-12-25 07:52:11.703281','ask',19,'pending',NULL,NULL,'{"heat":119.93,"solvent":"DMF"}',-1.07491237369233694209e+00,-1.1138093425785882129e+00,-1.03601540480608567129e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,49,'2026-12-25 07:52:11.734938','fail',15,'failed',NULL,NULL,'{"heat":119.99,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(2,50,'2026-12-25 07:52:11.760235','fail',16,'failed',NULL,NULL,'{"heat":119.92,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(2,51,'2026-12-25 07:52:11.790590','cancel',17,'cancelled',NULL,NULL,'{"heat":119.81,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,52,'2026-12-25 07:52:11.816367','tell',18,'complete',0.5,NULL,'{"heat":62.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,53,'2026-12-25 07:52:11.836929','correct',14,'complete',-0.125,NULL,'{"heat":33.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,0,'2026-12-25 07:52:11.930273','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(3,1,'2026-12-25 07:52:11.962130','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":6.895493661361633,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,2,'2026-12-25 07:52:11.982097','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,3,'2026-12-25 07:52:12.008391','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":8.512635788544493,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,4,'2026-12-25 07:52:12.032891','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,5,'2026-12-25 07:52:12.057241','ask',2,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":9.807919273111375,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,6,'2026-12-25 07:52:12.072724','tell',2,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,7,'2026-12-25 07:52:12.141754','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(3,8,'2026-12-25 07:52:12.162690','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":10.870870209804245,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,9,'2026-12-25 07:52:12.175807','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,10,'2026-12-25 07:52:12.208802','ask',4,'pending',NULL,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":11.802077475379287,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,11,'2026-12-25 07:52:12.217064','tell',4,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,12,'2026-12-25 07:52:12.233735','ask',5,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":12.671872043103072,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,13,'2026-12-25 07:52:12.260255','tell',5,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,14,'2026-12-25 07:52:12.274483','ask',6,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":12.859703250304635,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,15,'2026-12-25 07:52:12.300244','tell',6,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,16,'2026-12-25 07:52:12.309797','ask',7,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":11.880026820373004,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,17,'2026-12-25 07:52:12.336491','tell',7,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,18,'2026-12-25 07:52:12.377705','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"constants":{"lengthscale":0.21,"norm_bound":1.3576809515225348,"noise":0.0867725368169377,"epsilon":0.0,"offset":-0.43060000000000004},"results":8,"revision":1}');
INSERT INTO "askew_events" VALUES(3,19,'2026-12-25 07:52:12.377705','ask',8,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-3.64607888627600518205e-01,-1.14937323952028211946e+01,1.07645166179476188257e+01,'Could be as good as 10.53, by a confidence width of 10.9.','{"tag":{"gap":21.78686535804747,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,20,'2026-12-25 07:52:12.420405','tell',8,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,21,'2026-12-25 07:52:12.452695','ask',9,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-5.15445087318022410194e-01,-1.21551139656789093375e+01,1.11242237910428638509e+01,'Could be as good as 10.89, by a confidence width of 11.4.','{"tag":{"gap":22.807954101618805,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,22,'2026-12-25 07:52:12.484280','tell',9,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,23,'2026-12-25 07:52:12.504664','ask',10,'pending',NULL,25,'{"heat":90,"solvent":"THF"}',-3.70377799921520423076e-01,-1.13860621848625154228e+01,1.06453065850194743551e+01,'Could be as good as 10.41, by a confidence width of 10.8.','{"tag":{"gap":21.55998511477902,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,24,'2026-12-25 07:52:12.536966','tell',10,'complete',6.40000000000001678657e-03,25,'{"heat":90,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,25,'2026-12-25 07:52:12.554210','ask',11,'pending',NULL,30,'{"heat":50,"solvent":"water"}',4.56460767492966101865e-01,-9.57994915815222647381e+00,1.0492870693138160121e+01,'Could be as good as 10.26, by a confidence width of 9.8.','{"tag":{"gap":19.601436196187418,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,26,'2026-12-25 07:52:12.561346','tell',11,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,27,'2026-12-25 07:52:12.576615','ask',12,'pending',NULL,34,'{"heat":90,"solvent":"water"}',3.2405545272809904711e-01,-9.81871275435720747282e+00,1.04668236598134072328e+01,'Could be as good as 10.23, by a confidence width of 9.91.','{"tag":{"gap":19.814152759067646,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,28,'2026-12-25 07:52:12.612795','tell',12,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,29,'2026-12-25 07:52:12.615670','ask',13,'pending',NULL,3,'{"heat":50,"solvent":"DMF"}',-3.17932335238100605145e-01,-1.09912381499300497726e+01,1.03553734794538474515e+01,'Could be as good as 10.12, by a confidence width of 10.4.','{"tag":{"gap":20.87522797428093,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,30,'2026-12-25 07:52:12.621515','tell',13,'complete',-0.1296,3,'{"heat":50,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,31,'2026-12-25 07:52:12.629705','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,32,'2026-12-25 07:52:12.648344','ask',15,'pending',NULL,7,'{"heat":90,"solvent":"DMF"}',-4.03824343318939071867e-01,-1.14064482969770981664e+01,1.05987996103392188016e+01,'Could be as good as 10.36, by a confidence width of 10.8.','{"tag":{"gap":21.53386425221335,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,33,'2026-12-25 07:52:12.648344','ask',16,'pending',NULL,29,'{"heat":40,"solvent":"water"}',5.95315071708591325716e-01,-5.5089353149963669054e+00,6.69956545841355,'Could be as good as 6.464, by a confidence width of 5.87.','{"tag":{"gap":15.636351270232616,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,34,'2026-12-25 07:52:12.648344','ask',17,'pending',NULL,35,'{"heat":100,"solvent":"water"}',4.94917624805393752129e-01,-5.60933273535003529275e+00,6.59916798496082357416e+00,'Could be as good as 6.363, by a confidence width of 5.87.','{"tag":{"gap":15.736748690586285,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,35,'2026-12-25 07:52:12.648344','ask',18,'pending',NULL,24,'{"heat":80,"solvent":"THF"}',1.22154999120853202665e-01,-6.16757205640843064742e+00,6.41188205465013627559e+00,'Could be as good as 6.176, by a confidence width of 6.05.','{"tag":{"gap":16.29498801164468,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,36,'2026-12-25 07:52:12.648344','ask',19,'pending',NULL,2,'{"heat":40,"solvent":"DMF"}',-4.05254600722296465242e-01,-6.53893818849447416852e+00,5.72842898704988190416e+00,'Could be as good as 5.493, by a confidence width of 5.9.','{"tag":{"gap":16.666354143730725,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,37,'2026-12-25 07:52:12.669681','fail',15,'failed',NULL,7,'{"heat":90,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(3,38,'2026-12-25 07:52:12.672110','fail',16,'failed',NULL,29,'{"heat":40,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(3,39,'2026-12-25 07:52:12.696632','cancel',17,'cancelled',NULL,35,'{"heat":100,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,40,'2026-12-25 07:52:12.709625','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,41,'2026-12-25 07:52:12.740607','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,0,'2026-12-25 07:52:12.771269','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(4,1,'2026-12-25 07:52:12.802506','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,2,'2026-12-25 07:52:12.824569','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,3,'2026-12-25 07:52:12.853943','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,4,'2026-12-25 07:52:12.880684','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,5,'2026-12-25 07:52:12.884316','ask',2,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,6,'2026-12-25 07:52:12.920475','tell',2,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,7,'2026-12-25 07:52:12.989675','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(4,8,'2026-12-25 07:52:13.018459','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,9,'2026-12-25 07:52:13.041715','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,10,'2026-12-25 07:52:13.046318','ask',4,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,11,'2026-12-25 07:52:13.057703','tell',4,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,12,'2026-12-25 07:52:13.062452','ask',5,'pending',NULL,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,13,'2026-12-25 07:52:13.073781','tell',5,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,14,'2026-12-25 07:52:13.082142','ask',6,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,15,'2026-12-25 07:52:13.093711','tell',6,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,16,'2026-12-25 07:52:13.104027','ask',7,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,17,'2026-12-25 07:52:13.120513','tell',7,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,18,'2026-12-25 07:52:13.146003','ask',8,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',-5.71640695988459235366e-01,-1.04669579668296020003e+00,-9.65855952939583262129e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,19,'2026-12-25 07:52:13.157191','tell',8,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,20,'2026-12-25 07:52:13.166796','ask',9,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-1.43350728394230575446e-01,-6.39108587137515393727e-01,3.52407130349054242834e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,21,'2026-12-25 07:52:13.173608','tell',9,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,22,'2026-12-25 07:52:13.194557','ask',10,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',-0.617119747393168,-1.11270100169704244663e+00,-1.21538493089293542226e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,23,'2026-12-25 07:52:13.205766','tell',10,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,24,'2026-12-25 07:52:13.214704','ask',11,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-6.83444280424735151058e-01,-1.15890149760520122512e+00,-2.07987063244269188011e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,25,'2026-12-25 07:52:13.221481','tell',11,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,26,'2026-12-25 07:52:13.234907','ask',12,'pending',NULL,27,'{"heat":20,"solvent":"water"}',-3.15471439579544377096e-02,-5.27128398261828334803e-01,4.64034110345919459383e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,27,'2026-12-25 07:52:13.256824','tell',12,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,28,'2026-12-25 07:52:13.260297','ask',13,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-7.28923331829444132168e-01,-1.2246811905727277292e+00,-2.33165473086160646154e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,29,'2026-12-25 07:52:13.276497','tell',13,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,30,'2026-12-25 07:52:13.300706','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,31,'2026-12-25 07:52:13.326485','ask',15,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-4.84836482705921500979e-01,-9.20709517060706694735e-01,-4.8963448351136362735e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,32,'2026-12-25 07:52:13.326485','ask',16,'pending',NULL,23,'{"heat":70,"solvent":"THF"}',-6.77642015650776641244e-01,-1.27946427003637586139e+00,-7.58197612651773100722e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,33,'2026-12-25 07:52:13.326485','ask',17,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-4.23515634428364151631e-02,-6.44173817828435746335e-01,5.59470690942762916009e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,34,'2026-12-25 07:52:13.326485','ask',18,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',-5.71640695988459235366e-01,-1.04669579668296020003e+00,-9.65855952939583262129e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,35,'2026-12-25 07:52:13.326485','ask',19,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-6.83444280424735151058e-01,-1.15890149760520122512e+00,-2.07987063244269188011e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,36,'2026-12-25 07:52:13.337345','fail',15,'failed',NULL,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(4,37,'2026-12-25 07:52:13.345654','fail',16,'failed',NULL,23,'{"heat":70,"solvent":"THF"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(4,38,'2026-12-25 07:52:13.353613','cancel',17,'cancelled',NULL,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,39,'2026-12-25 07:52:13.367748','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,40,'2026-12-25 07:52:13.378595','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,0,'2026-12-25 07:52:13.422547','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(5,1,'2026-12-25 07:52:13.456788','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',0.0,-1.74066836939685631868e+00,1.74066836939685631868e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":3.2097164356455887,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,2,'2026-12-25 07:52:13.460760','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,3,'2026-12-25 07:52:13.465809','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',-2.72897092853912094645e-02,-2.46152230479411704422e+00,2.40694288622333418814e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":4.596844887869327,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,4,'2026-12-25 07:52:13.476042','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,5,'2026-12-25 07:52:13.479388','ask',2,'pending',NULL,26,'{"heat":100,"solvent":"THF"}',-2.53412244104808219435e-02,-2.74393809368746,2.6932556448664981552e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":5.165573435405834,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,6,'2026-12-25 07:52:13.486158','tell',2,'complete',-0.2096,26,'{"heat":100,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,7,'2026-12-25 07:52:13.521776','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(5,8,'2026-12-25 07:52:13.551204','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-3.98145457192029469939e-02,-2.8581707460976515378e+00,2.77854165465924562994e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.365092097608773,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,9,'2026-12-25 07:52:13.561654','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,10,'2026-12-25 07:52:13.572102','ask',4,'pending',NULL,27,'{"heat":20,"solvent":"water"}',-1.11463959799836420661e-01,-3.10431339010739915096e+00,2.88138547050772597657e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.714078557467001,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,11,'2026-12-25 07:52:13.579795','tell',4,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,12,'2026-12-25 07:52:13.587384','ask',5,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-1.17934087021194927702e-01,-3.25073274509479714922e+00,3.01486457105240690523e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.99397701299908,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,13,'2026-12-25 07:52:13.591294','tell',5,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,14,'2026-12-25 07:52:13.598648','ask',6,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',-1.12054009681568089717e-01,-3.35391027419239406981e+00,3.12980225482925789037e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":6.212092225873528,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,15,'2026-12-25 07:52:13.605710','tell',6,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,16,'2026-12-25 07:52:13.607914','ask',7,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-5.30962838451298629882e-02,-2.85364099169724783067e+00,2.74744842400698852102e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.329469112556112,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,17,'2026-12-25 07:52:13.612991','tell',7,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,18,'2026-12-25 07:52:13.627094','ask',8,'pending',NULL,31,'{"heat":60,"solvent":"water"}',6.60879337957707480022e-01,-1.17736321334458127196e+00,2.49912188925999645405e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.404864799456454,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,19,'2026-12-25 07:52:13.640719','tell',8,'complete',0.9744,31,'{"heat":60,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,20,'2026-12-25 07:52:13.658005','ask',9,'pending',NULL,34,'{"heat":90,"solvent":"water"}',5.6099185660394124131e-01,-1.36449892404198935835e+00,2.48648263724987206302e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.579361258143738,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,21,'2026-12-25 07:52:13.673119','tell',9,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,22,'2026-12-25 07:52:13.677408','ask',10,'pending',NULL,30,'{"heat":50,"solvent":"water"}',7.00620796908916654288e-01,-0.999092126869199,2.40033372068703254598e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.1278055444081074,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,23,'2026-12-25 07:52:13.689592','tell',10,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,24,'2026-12-25 07:52:13.697120','ask',11,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-6.94345951643293712862e-01,-3.83167614820734270253e+00,2.4429842449207552768e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":6.003040089979974,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,25,'2026-12-25 07:52:13.701711','tell',11,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,26,'2026-12-25 07:52:13.712407','ask',12,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',-3.50513346115171098293e-01,-3.17873792153548828665e+00,2.47771122930514620108e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.384828847692511,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,27,'2026-12-25 07:52:13.716453','tell',12,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,28,'2026-12-25 07:52:13.721873','ask',13,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-1.9358487551553751893e-01,-2.87730346601187747523e+00,2.49013371498080271493e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.095816877844556,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,29,'2026-12-25 07:52:13.728990','tell',13,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,30,'2026-12-25 07:52:13.732130','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,31,'2026-12-25 07:52:13.739900','ask',15,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.27232696401923872642e-01,-7.79084185196060152733e-01,2.43354957799990767597e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.941013460047844,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,32,'2026-12-25 07:52:13.739900','ask',16,'pending',NULL,30,'{"heat":50,"solvent":"water"}',7.66920810965849186757e-01,-8.01265991534207744351e-01,2.33510761346590633991e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.9631952663859917,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,33,'2026-12-25 07:52:13.739900','ask',17,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.27232696401923872642e-01,-7.79084185196060152733e-01,2.43354957799990767597e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.941013460047844,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,34,'2026-12-25 07:52:13.739900','ask',18,'pending',NULL,27,'{"heat":20,"solvent":"water"}',2.04106404028158300301e-01,-1.78224254058844189252e+00,2.19045534864475843761e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.944171815440226,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,35,'2026-12-25 07:52:13.739900','ask',19,'pending',NULL,31,'{"heat":60,"solvent":"water"}',8.77166122187196806159e-01,-5.97352407992230882705e-01,2.351684652366624384e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.7592816828440148,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,36,'2026-12-25 07:52:13.753109','fail',15,'failed',NULL,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(5,37,'2026-12-25 07:52:13.755879','fail',16,'failed',NULL,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(5,38,'2026-12-25 07:52:13.760097','cancel',17,'cancelled',NULL,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,39,'2026-12-25 07:52:13.765246','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,40,'2026-12-25 07:52:13.773293','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE askew_lessons (
	bandit_id INTEGER NOT NULL,
	number BIGINT NOT NULL,
	recorded_at DATETIME NOT NULL,
	kind TEXT NOT NULL,
	value DOUBLE NOT NULL,
	source TEXT,
	context JSON,
	action TEXT,
	features JSON,
	tag JSON,
	PRIMARY KEY (bandit_id, number),
	FOREIGN KEY(bandit_id) REFERENCES askew_bandits (id)
);
CREATE TABLE askew_pool_cells (
	study_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	first_row INTEGER NOT NULL,
	cells JSON NOT NULL,
	PRIMARY KEY (study_id, name, first_row),
	FOREIGN KEY(study_id) REFERENCES askew_studies (id)
);
INSERT INTO "askew_pool_cells" VALUES(1,'well',0,'["DMF-20","DMF-30","DMF-40","DMF-50","DMF-60","DMF-70","DMF-80","DMF-90","DMF-100","EtOH-20","EtOH-30","EtOH-40","EtOH-50","EtOH-60","EtOH-70","EtOH-80","EtOH-90","EtOH-100","THF-20","THF-30","THF-40","THF-50","THF-60","THF-70","THF-80","THF-90","THF-100"]');
INSERT INTO "askew_pool_cells" VALUES(1,'heat',0,'[20,30,40,50,60,70,80,90,100,20,30,40,50,60,70,80,90,100,20,30,40,50,60,70,80,90,100]');
INSERT INTO "askew_pool_cells" VALUES(1,'solvent',0,'["DMF","DMF","DMF","DMF","DMF","DMF","DMF","DMF","DMF","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","THF","THF","THF","THF","THF","THF","THF","THF","THF"]');
INSERT INTO "askew_pool_cells" VALUES(1,'well',27,'["water-20","water-30","water-40","water-50","water-60","water-70","water-80","water-90","water-100","water-110","water-120","DMF-110","DMF-120","THF-110","THF-120"]');
INSERT INTO "askew_pool_cells" VALUES(1,'heat',27,'[20,30,40,50,60,70,80,90,100,110,120,110,120,110,120]');
INSERT INTO "askew_pool_cells" VALUES(1,'solvent',27,'["water","water","water","water","water","water","water","water","water","water","water","DMF","DMF","THF","THF"]');
INSERT INTO "askew_pool_cells" VALUES(3,'well',0,'["DMF-20","DMF-30","DMF-40","DMF-50","DMF-60","DMF-70","DMF-80","DMF-90","DMF-100","EtOH-20","EtOH-30","EtOH-40","EtOH-50","EtOH-60","EtOH-70","EtOH-80","EtOH-90","EtOH-100","THF-20","THF-30","THF-40","THF-50","THF-60","THF-70","THF-80","THF-90","THF-100"]');
INSERT INTO "askew_pool_cells" VALUES(3,'heat',0,'[20,30,40,50,60,70,80,90,100,20,30,40,50,60,70,80,90,100,20,30,40,50,60,70,80,90,100]');
INSERT INTO "askew_pool_cells" VALUES(3,'solvent',0,'["DMF","DMF","DMF","DMF","DMF","DMF","DMF","DMF","DMF","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","THF","THF","THF","THF","THF","THF","THF","THF","THF"]');
INSERT INTO "askew_pool_cells" VALUES(3,'well',27,'["water-20","water-30","water-40","water-50","water-60","water-70","water-80","water-90","water-100","water-110","water-120","DMF-110","DMF-120","THF-110","THF-120"]');
INSERT INTO "askew_pool_cells" VALUES(3,'heat',27,'[20,30,40,50,60,70,80,90,100,110,120,110,120,110,120]');
INSERT INTO "askew_pool_cells" VALUES(3,'solvent',27,'["water","water","water","water","water","water","water","water","water","water","water","DMF","DMF","THF","THF"]');
INSERT INTO "askew_pool_cells" VALUES(4,'well',0,'["DMF-20","DMF-30","DMF-40","DMF-50","DMF-60","DMF-70","DMF-80","DMF-90","DMF-100","EtOH-20","EtOH-30","EtOH-40","EtOH-50","EtOH-60","EtOH-70","EtOH-80","EtOH-90","EtOH-100","THF-20","THF-30","THF-40","THF-50","THF-60","THF-70","THF-80","THF-90","THF-100"]');
INSERT INTO "askew_pool_cells" VALUES(4,'heat',0,'[20,30,40,50,60,70,80,90,100,20,30,40,50,60,70,80,90,100,20,30,40,50,60,70,80,90,100]');
INSERT INTO "askew_pool_cells" VALUES(4,'solvent',0,'["DMF","DMF","DMF","DMF","DMF","DMF","DMF","DMF","DMF","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","THF","THF","THF","THF","THF","THF","THF","THF","THF"]');
INSERT INTO "askew_pool_cells" VALUES(4,'well',27,'["water-20","water-30","water-40","water-50","water-60","water-70","water-80","water-90","water-100","water-110","water-120","DMF-110","DMF-120","THF-110","THF-120"]');
INSERT INTO "askew_pool_cells" VALUES(4,'heat',27,'[20,30,40,50,60,70,80,90,100,110,120,110,120,110,120]');
INSERT INTO "askew_pool_cells" VALUES(4,'solvent',27,'["water","water","water","water","water","water","water","water","water","water","water","DMF","DMF","THF","THF"]');
INSERT INTO "askew_pool_cells" VALUES(5,'well',0,'["DMF-20","DMF-30","DMF-40","DMF-50","DMF-60","DMF-70","DMF-80","DMF-90","DMF-100","EtOH-20","EtOH-30","EtOH-40","EtOH-50","EtOH-60","EtOH-70","EtOH-80","EtOH-90","EtOH-100","THF-20","THF-30","THF-40","THF-50","THF-60","THF-70","THF-80","THF-90","THF-100"]');
INSERT INTO "askew_pool_cells" VALUES(5,'heat',0,'[20,30,40,50,60,70,80,90,100,20,30,40,50,60,70,80,90,100,20,30,40,50,60,70,80,90,100]');
INSERT INTO "askew_pool_cells" VALUES(5,'solvent',0,'["DMF","DMF","DMF","DMF","DMF","DMF","DMF","DMF","DMF","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","EtOH","THF","THF","THF","THF","THF","THF","THF","THF","THF"]');
INSERT INTO "askew_pool_cells" VALUES(5,'well',27,'["water-20","water-30","water-40","water-50","water-60","water-70","water-80","water-90","water-100","water-110","water-120","DMF-110","DMF-120","THF-110","THF-120"]');
INSERT INTO "askew_pool_cells" VALUES(5,'heat',27,'[20,30,40,50,60,70,80,90,100,110,120,110,120,110,120]');
INSERT INTO "askew_pool_cells" VALUES(5,'solvent',27,'["water","water","water","water","water","water","water","water","water","water","water","DMF","DMF","THF","THF"]');
CREATE TABLE askew_snapshots (
	bandit_id INTEGER NOT NULL,
	learned BIGINT NOT NULL,
	format INTEGER NOT NULL,
	state JSON NOT NULL,
	arrays BLOB NOT NULL,
	PRIMARY KEY (bandit_id),
	FOREIGN KEY(bandit_id) REFERENCES askew_bandits (id)
);
CREATE TABLE askew_studies (
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	settings JSON NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (name)
);
INSERT INTO "askew_studies" VALUES(1,'plate','2026-12-25 07:52:08.605771','{"format":1,"askew":"0.1.0","outcomes":[{"name":"yield","goal":"max","noise":0.05}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":0}');
INSERT INTO "askew_studies" VALUES(2,'ranges','2026-12-25 07:52:10.488499','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"min","noise":null}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":3}');
INSERT INTO "askew_studies" VALUES(3,'estimated','2026-12-25 07:52:11.928202','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"ec-gp-ucb","policy_options":{},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(4,'phased','2026-12-25 07:52:12.768960','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"phased","policy_options":{"norm_bound":1.0,"noise":0.05,"ridge":0.25,"lengthscale":null,"first_episode":8,"kernel":{"kind":"matern","nu":2.5,"lengthscale":1.0,"categorical":[]}},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(5,'balancing','2026-12-25 07:52:13.413274','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"balancing","policy_options":{"norm_bound":1.0,"noise":0.05,"ridge":0.25,"lengthscale":0.5,"horizon":200,"reward_range":2.0},"repeats":true,"seed":0}');
CREATE TABLE askew_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT askew_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "askew_version" VALUES('0002');
CREATE VIEW askew_trials AS
SELECT s.name AS study, opened.trial, latest.state, latest.value, latest.pool_row, latest.params,
       opened.predicted, opened.low, opened.high, opened.reason,
       opened.recorded_at AS opened_at, latest.recorded_at AS changed_at
FROM (SELECT study_id, min(number) AS oldest, max(number) AS newest
      FROM askew_events WHERE trial IS NOT NULL GROUP BY study_id, trial) AS span
JOIN askew_studies AS s ON s.id = span.study_id
JOIN askew_events AS opened ON opened.study_id = s.id AND opened.number = span.oldest
JOIN askew_events AS latest ON latest.study_id = s.id AND latest.number = span.newest;
COMMIT;
