BEGIN TRANSACTION;
CREATE TABLE askew_bandit_counts (
	bandit_id INTEGER NOT NULL,
	decisions BIGINT NOT NULL,
	rewarded BIGINT NOT NULL,
	expired BIGINT NOT NULL,
	learned BIGINT NOT NULL,
	swept BIGINT NOT NULL,
	pruned BIGINT NOT NULL,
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
INSERT INTO "askew_events" VALUES(1,0,'2026-12-25 14:38:42.368069','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(1,1,'2026-12-25 14:38:42.423322','ask',0,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,2,'2026-12-25 14:38:42.452350','tell',0,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,3,'2026-12-25 14:38:42.480296','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,4,'2026-12-25 14:38:42.508351','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,5,'2026-12-25 14:38:42.817143','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[-0.882486558402137,0.49352202435423115,-0.013500040465555852,0.12198740776020833,-1.152600944593155,-5.001714034449695]}}');
INSERT INTO "askew_events" VALUES(1,6,'2026-12-25 14:38:42.817143','ask',2,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',1.20023798707617992964e-01,-3.36035716506468240538e-01,5.38435541960639141301e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,7,'2026-12-25 14:38:42.844417','tell',2,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,8,'2026-12-25 14:38:42.893385','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(1,9,'2026-12-25 14:38:42.926045','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":1,"hyperparameters":[-0.8933812864508782,0.48640221181677556,0.040363107277393,0.005258474290238846,-1.1424755735390475,-5.001992529273233]}}');
INSERT INTO "askew_events" VALUES(1,10,'2026-12-25 14:38:42.926045','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-2.68686487023552141029e-03,-1.44482090874261737134e+00,7.305914157565723821e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,11,'2026-12-25 14:38:42.952231','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,12,'2026-12-25 14:38:42.985725','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":1,"hyperparameters":[-0.9619366216915026,0.4995527109321901,0.1402928808136491,0.016177895460008862,-1.2124762834210598,-5.0037450627745885]}}');
INSERT INTO "askew_events" VALUES(1,13,'2026-12-25 14:38:42.985725','ask',4,'pending',NULL,6,'{"heat":80,"solvent":"DMF"}',3.92284974448277173886e-02,-1.04927209657529263431e+00,4.33566299748735950458e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,14,'2026-12-25 14:38:43.016513','tell',4,'complete',-0.0576,6,'{"heat":80,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,15,'2026-12-25 14:38:43.044355','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":1,"hyperparameters":[-0.9619366216915026,0.4995527109321901,0.1402928808136491,0.016177895460008862,-1.2124762834210598,-5.0037450627745885]}}');
INSERT INTO "askew_events" VALUES(1,16,'2026-12-25 14:38:43.044355','ask',5,'pending',NULL,21,'{"heat":50,"solvent":"THF"}',1.26332847658416402847e-01,-1.05878892017070735942e-01,3.54693274776458955521e-01,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,17,'2026-12-25 14:38:43.068248','tell',5,'complete',7.04000000000000181188e-02,21,'{"heat":50,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,18,'2026-12-25 14:38:43.100768','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":1,"hyperparameters":[-0.9619366216915026,0.4995527109321901,0.1402928808136491,0.016177895460008862,-1.2124762834210598,-5.0037450627745885]}}');
INSERT INTO "askew_events" VALUES(1,19,'2026-12-25 14:38:43.100768','ask',6,'pending',NULL,23,'{"heat":70,"solvent":"THF"}',1.10007115972699492933e-01,-7.24478564663089685815e-02,2.90873533114059168447e-01,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,20,'2026-12-25 14:38:43.123811','tell',6,'complete',1.98400000000000020783e-01,23,'{"heat":70,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,21,'2026-12-25 14:38:43.145590','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":7,"revision":1,"hyperparameters":[-0.8561720816135875,0.44784064384448324,0.05079784236709722,-0.044104373388587026,-1.168445692556093,-5.0286228182776505]}}');
INSERT INTO "askew_events" VALUES(1,22,'2026-12-25 14:38:43.145590','ask',7,'pending',NULL,24,'{"heat":80,"solvent":"THF"}',1.48920475402778834661e-01,-1.47317184050582972165e-02,0.312572669210616,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,23,'2026-12-25 14:38:43.172988','tell',7,'complete',1.42400000000000026556e-01,24,'{"heat":80,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,24,'2026-12-25 14:38:43.202059','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":8,"revision":1,"hyperparameters":[-0.8561720816135875,0.44784064384448324,0.05079784236709722,-0.044104373388587026,-1.168445692556093,-5.0286228182776505]}}');
INSERT INTO "askew_events" VALUES(1,25,'2026-12-25 14:38:43.202059','ask',8,'pending',NULL,31,'{"heat":60,"solvent":"water"}',5.90014228842799942631e-02,-9.50224867984560073175e-01,2.77377340415412343421e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,26,'2026-12-25 14:38:43.226498','tell',8,'complete',0.9744,31,'{"heat":60,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,27,'2026-12-25 14:38:43.265715','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":9,"revision":1,"hyperparameters":[-0.5390844573773628,0.2521981270650121,-0.07533901496248781,0.49342680920240356,-0.9057989805028926,-5.159414764475002]}}');
INSERT INTO "askew_events" VALUES(1,28,'2026-12-25 14:38:43.265715','ask',9,'pending',NULL,29,'{"heat":40,"solvent":"water"}',7.69463889438524839547e-01,1.13048433390561808842e-01,1.42587934548648753718e+00,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(1,29,'2026-12-25 14:38:43.292691','tell',9,'complete',6.86399999999999899102e-01,29,'{"heat":40,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,30,'2026-12-25 14:38:43.326126','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":10,"revision":1,"hyperparameters":[-0.5034100569947988,0.3039623124564901,-0.22723917593689738,0.3033868960925238,-0.8487983170419815,-5.236759505976118]}}');
INSERT INTO "askew_events" VALUES(1,31,'2026-12-25 14:38:43.326126','ask',10,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.0678484289977037136e-01,3.45014267859921563985e-01,1.2685554179396190122e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,32,'2026-12-25 14:38:43.356181','tell',10,'complete',0.9424,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,33,'2026-12-25 14:38:43.388450','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":11,"revision":1,"hyperparameters":[-0.24328536694118186,0.32318684471890696,-0.28706693410391637,0.05653063626872096,-0.8595820954697567,-5.30956366549289]}}');
INSERT INTO "askew_events" VALUES(1,34,'2026-12-25 14:38:43.388450','ask',11,'pending',NULL,32,'{"heat":70,"solvent":"water"}',9.78911179602748537931e-01,8.25313203840772779962e-01,1.13250915536472440692e+00,'predicted to beat the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,35,'2026-12-25 14:38:43.412225','tell',11,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,36,'2026-12-25 14:38:43.440967','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":12,"revision":1,"hyperparameters":[-0.16454719618674796,0.35089448908675674,-0.32587132915176614,-0.06557471559074901,-0.8789899813043276,-5.509877012116975]}}');
INSERT INTO "askew_events" VALUES(1,37,'2026-12-25 14:38:43.440967','ask',12,'pending',NULL,34,'{"heat":90,"solvent":"water"}',8.14390589673312348395e-01,5.84311509156490105354e-01,1.04446967019013481348e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,38,'2026-12-25 14:38:43.468394','tell',12,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,39,'2026-12-25 14:38:43.492379','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":13,"revision":1,"hyperparameters":[-0.09662635625205074,0.3664432209421734,-0.30216361544068765,-0.1152242597327221,-0.8515785243144929,-5.660540155717875]}}');
INSERT INTO "askew_events" VALUES(1,40,'2026-12-25 14:38:43.492379','ask',13,'pending',NULL,30,'{"heat":50,"solvent":"water"}',0.852121434600709,7.16585136842225134401e-01,0.987657732359193,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,41,'2026-12-25 14:38:43.516359','tell',13,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,42,'2026-12-25 14:38:43.540398','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,43,'2026-12-25 14:38:43.580602','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":15,"revision":1,"hyperparameters":[-0.009796331330625074,0.4025566870035308,-0.4544610705584934,-0.21162304902740492,-0.8029669050603786,-5.917965245001792]}}');
INSERT INTO "askew_events" VALUES(1,44,'2026-12-25 14:38:43.580602','ask',15,'pending',NULL,35,'{"heat":100,"solvent":"water"}',6.18906678136877275164e-01,4.22610030905955447178e-01,0.815203325367799,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,45,'2026-12-25 14:38:43.580602','ask',16,'pending',NULL,28,'{"heat":30,"solvent":"water"}',5.32354175444051724852e-01,3.50910843387958748529e-01,7.13797507500144812198e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,46,'2026-12-25 14:38:43.580602','ask',17,'pending',NULL,36,'{"heat":110,"solvent":"water"}',3.87519517506608068835e-01,6.97200510662504546743e-02,0.696975498932631,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,47,'2026-12-25 14:38:43.580602','ask',18,'pending',NULL,27,'{"heat":20,"solvent":"water"}',3.25237264955838933921e-01,3.63359144805880940332e-02,5.99666976546011754045e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,48,'2026-12-25 14:38:43.580602','ask',19,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-9.8087580799438855994e-01,-1.70522716801748597248e+00,3.35749535483751970765e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,49,'2026-12-25 14:38:43.604463','fail',15,'failed',NULL,35,'{"heat":100,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(1,50,'2026-12-25 14:38:43.627333','fail',16,'failed',NULL,28,'{"heat":30,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(1,51,'2026-12-25 14:38:43.652331','cancel',17,'cancelled',NULL,36,'{"heat":110,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,52,'2026-12-25 14:38:43.676857','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,53,'2026-12-25 14:38:43.700486','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,0,'2026-12-25 14:38:43.731197','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"box","factors":[{"name":"heat","kind":"real","low":20.0,"high":100.0,"log":false,"step":null},{"name":"solvent","kind":"choice","levels":["DMF","EtOH","THF"],"numeric":false}],"constraints":[]}');
INSERT INTO "askew_events" VALUES(2,1,'2026-12-25 14:38:43.794898','ask',0,'pending',NULL,NULL,'{"heat":57.42,"solvent":"THF"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,2,'2026-12-25 14:38:43.824488','tell',0,'complete',1.55225440000000020068e-01,NULL,'{"heat":57.42,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,3,'2026-12-25 14:38:43.864425','ask',1,'pending',NULL,NULL,'{"heat":95.94,"solvent":"DMF"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,4,'2026-12-25 14:38:43.888485','tell',1,'complete',-3.12257439999999941715e-01,NULL,'{"heat":95.94,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,5,'2026-12-25 14:38:43.928170','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[-0.9076879933934155,0.4904293977564853,-0.026952767271114317,0.1425858487763244,-1.1215477416777373,-5.0012521141189135]}}');
INSERT INTO "askew_events" VALUES(2,6,'2026-12-25 14:38:43.928170','ask',2,'pending',NULL,NULL,'{"heat":27.06,"solvent":"EtOH"}',-8.01857114886901367611e-02,-1.01252123740346644531e+00,0.949542081092753,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,7,'2026-12-25 14:38:43.960459','tell',2,'complete',-2.70433439999999913894e-01,NULL,'{"heat":27.06,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,8,'2026-12-25 14:38:43.981821','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"box","factors":[{"name":"heat","kind":"real","low":20.0,"high":120.0,"log":false,"step":null},{"name":"solvent","kind":"choice","levels":["water","DMF","THF"],"numeric":false}],"constraints":[]}');
INSERT INTO "askew_events" VALUES(2,9,'2026-12-25 14:38:44.028842','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":1,"hyperparameters":[-0.9170105515570068,0.477945244810347,-0.016449820481103695,0.08171929491993757,-1.148220956178193,-5.00073061425688]}}');
INSERT INTO "askew_events" VALUES(2,10,'2026-12-25 14:38:44.028842','ask',3,'pending',NULL,NULL,'{"heat":76.34,"solvent":"water"}',-2.77796373626461479133e-01,-4.16250764728420930005e-01,2.34843916448722267453e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,11,'2026-12-25 14:38:44.048499','tell',3,'complete',0.97217776,NULL,'{"heat":76.34,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,12,'2026-12-25 14:38:44.085290','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":1,"hyperparameters":[-1.041763869887331,0.44186176689329015,-0.0319620977280513,0.25837793948574184,-1.048241592578789,-4.995017427655176]}}');
INSERT INTO "askew_events" VALUES(2,13,'2026-12-25 14:38:44.085290','ask',4,'pending',NULL,NULL,'{"heat":119.47,"solvent":"THF"}',-1.85814263179707561679e-01,-1.12726990054166487098e+00,1.53634485814462062869e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,14,'2026-12-25 14:38:44.106466','tell',4,'complete',-8.59664359999999794226e-01,NULL,'{"heat":119.47,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,15,'2026-12-25 14:38:44.150332','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":1,"hyperparameters":[-0.9952096932994422,0.5489225505358577,-0.03162757561863606,-0.10083658686420482,-1.1331367061895627,-5.009266702039456]}}');
INSERT INTO "askew_events" VALUES(2,16,'2026-12-25 14:38:44.150332','ask',5,'pending',NULL,NULL,'{"heat":120.0,"solvent":"DMF"}',-7.56411339576183339161e-01,-1.44795568752252656885e+00,4.65687993943927902584e-02,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,17,'2026-12-25 14:38:44.176449','tell',5,'complete',-1.08160000000000011688e+00,NULL,'{"heat":120.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,18,'2026-12-25 14:38:44.216469','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":1,"hyperparameters":[-0.8988337267838531,0.615095926916346,-0.06404795660952607,-0.3898402547132561,-1.1996044878228032,-5.023705899447288]}}');
INSERT INTO "askew_events" VALUES(2,19,'2026-12-25 14:38:44.216469','ask',6,'pending',NULL,NULL,'{"heat":120.0,"solvent":"water"}',-0.821219462969072,-1.46999885927221596304e+00,-1.51276509083608734496e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,20,'2026-12-25 14:38:44.244461','tell',6,'complete',-8.16000000000001168842e-02,NULL,'{"heat":120.0,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,21,'2026-12-25 14:38:44.294733','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":7,"revision":1,"hyperparameters":[-0.8787831778190442,0.6135713695944724,-0.0799295851370555,-0.3118553132746681,-1.072281478212836,-5.02919399406716]}}');
INSERT INTO "askew_events" VALUES(2,22,'2026-12-25 14:38:44.294733','ask',7,'pending',NULL,NULL,'{"heat":119.85,"solvent":"water"}',-6.23086405572189638846e-01,-1.37085955689007410462e+00,5.0000443903451130545e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,23,'2026-12-25 14:38:44.312398','tell',7,'complete',-0.0753689999999998,NULL,'{"heat":119.85,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,24,'2026-12-25 14:38:44.359586','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":8,"revision":1,"hyperparameters":[-0.8086543842658591,0.3238085479317063,-0.06631837140444719,0.25742077110450107,-1.040818773387315,-5.8446299553322065]}}');
INSERT INTO "askew_events" VALUES(2,25,'2026-12-25 14:38:44.359586','ask',8,'pending',NULL,NULL,'{"heat":20.0,"solvent":"DMF"}',-3.05630114282359310884e-01,-1.56945232274474344436e+00,1.63396169818591263656e+00,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,26,'2026-12-25 14:38:44.382633','tell',8,'complete',-0.9216,NULL,'{"heat":20.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,27,'2026-12-25 14:38:44.425690','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":9,"revision":1,"hyperparameters":[-0.950400650513798,0.3626177154749419,-0.11113370883991747,0.22610683511173782,-0.974935348548037,-5.913646625451973]}}');
INSERT INTO "askew_events" VALUES(2,28,'2026-12-25 14:38:44.425690','ask',9,'pending',NULL,NULL,'{"heat":20.0,"solvent":"THF"}',-0.565370113922719,-1.53835755286924347196e+00,1.14997619480912738332e+00,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,29,'2026-12-25 14:38:44.436993','tell',9,'complete',-0.7216,NULL,'{"heat":20.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,30,'2026-12-25 14:38:44.477103','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":10,"revision":1,"hyperparameters":[-0.995702600968008,0.39311221491910253,-0.12199408939185322,0.17240820003831772,-0.9633845684667336,-5.923480872756209]}}');
INSERT INTO "askew_events" VALUES(2,31,'2026-12-25 14:38:44.477103','ask',10,'pending',NULL,NULL,'{"heat":33.58,"solvent":"DMF"}',-0.653874984168565,-1.24480715697117760853e+00,3.25839284785062188731e-02,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,32,'2026-12-25 14:38:44.508591','tell',10,'complete',-0.47389456,NULL,'{"heat":33.58,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,33,'2026-12-25 14:38:44.565699','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":11,"revision":1,"hyperparameters":[-1.027210973160124,0.39090313563037205,-0.11096866820375662,0.2367133721471794,-0.9248155412679511,-5.930419755966167]}}');
INSERT INTO "askew_events" VALUES(2,34,'2026-12-25 14:38:44.565699','ask',11,'pending',NULL,NULL,'{"heat":115.28,"solvent":"DMF"}',-9.46024929950044057846e-01,-1.18698159383457135795e+00,-7.05068266065516535689e-01,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,35,'2026-12-25 14:38:44.600470','tell',11,'complete',-0.89415936,NULL,'{"heat":115.28,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,36,'2026-12-25 14:38:44.678168','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":12,"revision":1,"hyperparameters":[-0.970010011191045,0.3777857730008689,0.03071621737991485,0.2778166806085617,-0.8900002293029002,-5.952921549716246]}}');
INSERT INTO "askew_events" VALUES(2,37,'2026-12-25 14:38:44.678168','ask',12,'pending',NULL,NULL,'{"heat":20.0,"solvent":"water"}',-5.30123620261850558854e-01,-1.22957886913202640855e+00,1.08931200359430757629e+00,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,38,'2026-12-25 14:38:44.712228','tell',12,'complete',7.84000000000000252242e-02,NULL,'{"heat":20.0,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,39,'2026-12-25 14:38:44.769240','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":13,"revision":1,"hyperparameters":[-1.0063966560687867,0.43720663440748847,0.04791057942953675,0.012277368009590006,-0.6593978439034528,-5.998538101412328]}}');
INSERT INTO "askew_events" VALUES(2,40,'2026-12-25 14:38:44.769240','ask',13,'pending',NULL,NULL,'{"heat":119.92,"solvent":"DMF"}',-1.07371143921396439147e+00,-1.13489228879909820335e+00,-1.01253058962883057958e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,41,'2026-12-25 14:38:44.796511','tell',13,'complete',-1.078274559999999882e+00,NULL,'{"heat":119.92,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,42,'2026-12-25 14:38:44.820493','add',14,'complete',-0.25,NULL,'{"heat":33.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,43,'2026-12-25 14:38:44.998491','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":15,"revision":1,"hyperparameters":[-0.9652899940059918,0.5266300171822209,0.005525465941554704,-0.08594541162721192,-0.5901250901018181,-6.908996553098458]}}');
INSERT INTO "askew_events" VALUES(2,44,'2026-12-25 14:38:44.998491','ask',15,'pending',NULL,NULL,'{"heat":119.93,"solvent":"DMF"}',-1.07764045842714573097e+00,-1.10954716143962661689e+00,-1.04573375541466462301e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,45,'2026-12-25 14:38:44.998491','ask',16,'pending',NULL,NULL,'{"heat":119.64,"solvent":"DMF"}',-1.0669472102070569619e+00,-1.09870404376099961574e+00,-1.03519037665311408602e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,46,'2026-12-25 14:38:44.998491','ask',17,'pending',NULL,NULL,'{"heat":119.74,"solvent":"DMF"}',-1.07065262492386858994e+00,-1.10237219569030675536e+00,-1.03893305415743,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,47,'2026-12-25 14:38:44.998491','ask',18,'pending',NULL,NULL,'{"heat":119.87,"solvent":"DMF"}',-1.07544137659878891177e+00,-1.10724892228620896972e+00,-1.04363383091136885383e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,48,'2026-12-25 14:38:44.998491','ask',19,'pending',NULL,NULL,'{"heat":119.96,"solvent":"DMF"}',-1.07873731252509741374e+00,-1.11070856120669847477e+00,-1.04676606384349657474e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,49,'2026-12-25 14:38:45.028416','fail',15,'failed',NULL,NULL,'{"heat":119.93,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(2,50,'2026-12-25 14:38:45.048530','fail',16,'failed',NULL,NULL,'{"heat":119.64,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(2,51,'2026-12-25 14:38:45.068836','cancel',17,'cancelled',NULL,NULL,'{"heat":119.74,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,52,'2026-12-25 14:38:45.088430','tell',18,'complete',0.5,NULL,'{"heat":62.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,53,'2026-12-25 14:38:45.112264','correct',14,'complete',-0.125,NULL,'{"heat":33.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,0,'2026-12-25 14:38:45.199126','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(3,1,'2026-12-25 14:38:45.239896','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":6.895493661361633,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,2,'2026-12-25 14:38:45.252351','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,3,'2026-12-25 14:38:45.264972','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":8.512635788544493,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,4,'2026-12-25 14:38:45.284963','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,5,'2026-12-25 14:38:45.317063','ask',2,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":9.807919273111375,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,6,'2026-12-25 14:38:45.340406','tell',2,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,7,'2026-12-25 14:38:45.384306','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(3,8,'2026-12-25 14:38:45.418067','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":10.870870209804245,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,9,'2026-12-25 14:38:45.448411','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,10,'2026-12-25 14:38:45.473018','ask',4,'pending',NULL,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":11.802077475379287,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,11,'2026-12-25 14:38:45.496425','tell',4,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,12,'2026-12-25 14:38:45.517637','ask',5,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":12.671872043103072,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,13,'2026-12-25 14:38:45.544471','tell',5,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,14,'2026-12-25 14:38:45.568992','ask',6,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":12.859703250304635,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,15,'2026-12-25 14:38:45.592494','tell',6,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,16,'2026-12-25 14:38:45.609056','ask',7,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":11.880026820373004,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,17,'2026-12-25 14:38:45.635683','tell',7,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,18,'2026-12-25 14:38:45.685548','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"constants":{"lengthscale":0.21,"norm_bound":1.3576809515225348,"noise":0.0867725368169377,"epsilon":0.0,"offset":-0.43060000000000004},"results":8,"revision":1}');
INSERT INTO "askew_events" VALUES(3,19,'2026-12-25 14:38:45.685548','ask',8,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-3.64607888627600518205e-01,-1.14937323952028211946e+01,1.07645166179476188257e+01,'Could be as good as 10.53, by a confidence width of 10.89.','{"tag":{"gap":21.78686535804747,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,20,'2026-12-25 14:38:45.716451','tell',8,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,21,'2026-12-25 14:38:45.739155','ask',9,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-5.15445087318022410194e-01,-1.21551139656789093375e+01,1.11242237910428638509e+01,'Could be as good as 10.89, by a confidence width of 11.4.','{"tag":{"gap":22.807954101618805,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,22,'2026-12-25 14:38:45.764425','tell',9,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,23,'2026-12-25 14:38:45.788977','ask',10,'pending',NULL,25,'{"heat":90,"solvent":"THF"}',-3.70377799921520589609e-01,-1.13860621848625154228e+01,1.06453065850194743551e+01,'Could be as good as 10.41, by a confidence width of 10.78.','{"tag":{"gap":21.55998511477902,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,24,'2026-12-25 14:38:45.812441','tell',10,'complete',6.40000000000001678657e-03,25,'{"heat":90,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,25,'2026-12-25 14:38:45.825656','ask',11,'pending',NULL,30,'{"heat":50,"solvent":"water"}',4.56460767492966434932e-01,-9.5799491581522229211e+00,1.04928706931381565681e+01,'Could be as good as 10.26, by a confidence width of 9.801.','{"tag":{"gap":19.60143619618741,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,26,'2026-12-25 14:38:45.856462','tell',11,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,27,'2026-12-25 14:38:45.877502','ask',12,'pending',NULL,34,'{"heat":90,"solvent":"water"}',3.24055452728099491199e-01,-9.8187127543572039201e+00,1.04668236598134036798e+01,'Could be as good as 10.23, by a confidence width of 9.907.','{"tag":{"gap":19.81415275906764,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,28,'2026-12-25 14:38:45.904552','tell',12,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,29,'2026-12-25 14:38:45.929113','ask',13,'pending',NULL,3,'{"heat":50,"solvent":"DMF"}',-3.17932335238100494123e-01,-1.09912381499300479957e+01,1.03553734794538456755e+01,'Could be as good as 10.12, by a confidence width of 10.44.','{"tag":{"gap":20.875227974280925,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,30,'2026-12-25 14:38:45.948407','tell',13,'complete',-0.1296,3,'{"heat":50,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,31,'2026-12-25 14:38:45.972564','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,32,'2026-12-25 14:38:45.994113','ask',15,'pending',NULL,7,'{"heat":90,"solvent":"DMF"}',-4.03824343318939071867e-01,-1.14064482969770981664e+01,1.05987996103392188016e+01,'Could be as good as 10.36, by a confidence width of 10.77.','{"tag":{"gap":21.53386425221335,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,33,'2026-12-25 14:38:45.994113','ask',16,'pending',NULL,29,'{"heat":40,"solvent":"water"}',5.95315071708591325716e-01,-5.5089353149963669054e+00,6.69956545841355,'Could be as good as 6.464, by a confidence width of 5.869.','{"tag":{"gap":15.636351270232616,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,34,'2026-12-25 14:38:45.994113','ask',17,'pending',NULL,35,'{"heat":100,"solvent":"water"}',4.94917624805393752129e-01,-5.60933273535003529275e+00,6.59916798496082357416e+00,'Could be as good as 6.363, by a confidence width of 5.869.','{"tag":{"gap":15.736748690586285,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,35,'2026-12-25 14:38:45.994113','ask',18,'pending',NULL,24,'{"heat":80,"solvent":"THF"}',1.22154999120853202665e-01,-6.16757205640843064742e+00,6.41188205465013627559e+00,'Could be as good as 6.176, by a confidence width of 6.054.','{"tag":{"gap":16.29498801164468,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,36,'2026-12-25 14:38:45.994113','ask',19,'pending',NULL,2,'{"heat":40,"solvent":"DMF"}',-4.05254600722296465242e-01,-6.53893818849447416852e+00,5.72842898704988190416e+00,'Could be as good as 5.493, by a confidence width of 5.898.','{"tag":{"gap":16.666354143730725,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,37,'2026-12-25 14:38:46.009464','fail',15,'failed',NULL,7,'{"heat":90,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(3,38,'2026-12-25 14:38:46.032406','fail',16,'failed',NULL,29,'{"heat":40,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(3,39,'2026-12-25 14:38:46.037043','cancel',17,'cancelled',NULL,35,'{"heat":100,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,40,'2026-12-25 14:38:46.060702','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,41,'2026-12-25 14:38:46.072429','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,0,'2026-12-25 14:38:46.117431','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(4,1,'2026-12-25 14:38:46.152021','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,2,'2026-12-25 14:38:46.167189','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,3,'2026-12-25 14:38:46.197520','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,4,'2026-12-25 14:38:46.220433','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,5,'2026-12-25 14:38:46.234546','ask',2,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,6,'2026-12-25 14:38:46.252296','tell',2,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,7,'2026-12-25 14:38:46.303074','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(4,8,'2026-12-25 14:38:46.342588','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,9,'2026-12-25 14:38:46.380562','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,10,'2026-12-25 14:38:46.409864','ask',4,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,11,'2026-12-25 14:38:46.436271','tell',4,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,12,'2026-12-25 14:38:46.457537','ask',5,'pending',NULL,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,13,'2026-12-25 14:38:46.480574','tell',5,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,14,'2026-12-25 14:38:46.501811','ask',6,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,15,'2026-12-25 14:38:46.516461','tell',6,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,16,'2026-12-25 14:38:46.534033','ask',7,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,17,'2026-12-25 14:38:46.560512','tell',7,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,18,'2026-12-25 14:38:46.582699','ask',8,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',-5.71640695988459235366e-01,-1.04669579668296020003e+00,-9.65855952939583262129e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,19,'2026-12-25 14:38:46.593455','tell',8,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,20,'2026-12-25 14:38:46.610205','ask',9,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-1.43350728394230575446e-01,-6.39108587137515393727e-01,3.52407130349054242834e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,21,'2026-12-25 14:38:46.628535','tell',9,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,22,'2026-12-25 14:38:46.644085','ask',10,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',-0.617119747393168,-1.11270100169704244663e+00,-1.21538493089293542226e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,23,'2026-12-25 14:38:46.668371','tell',10,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,24,'2026-12-25 14:38:46.674898','ask',11,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-6.83444280424735151058e-01,-1.15890149760520122512e+00,-2.07987063244269188011e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,25,'2026-12-25 14:38:46.696507','tell',11,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,26,'2026-12-25 14:38:46.713876','ask',12,'pending',NULL,27,'{"heat":20,"solvent":"water"}',-3.15471439579544377096e-02,-5.27128398261828334803e-01,4.64034110345919459383e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,27,'2026-12-25 14:38:46.732528','tell',12,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,28,'2026-12-25 14:38:46.750481','ask',13,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-7.28923331829444132168e-01,-1.2246811905727277292e+00,-2.33165473086160646154e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,29,'2026-12-25 14:38:46.761674','tell',13,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,30,'2026-12-25 14:38:46.769607','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,31,'2026-12-25 14:38:46.782129','ask',15,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-4.84836482705921500979e-01,-9.20709517060706694735e-01,-4.8963448351136362735e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,32,'2026-12-25 14:38:46.782129','ask',16,'pending',NULL,23,'{"heat":70,"solvent":"THF"}',-6.77642015650776641244e-01,-1.27946427003637586139e+00,-7.58197612651773100722e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,33,'2026-12-25 14:38:46.782129','ask',17,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-4.23515634428364151631e-02,-6.44173817828435746335e-01,5.59470690942762916009e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,34,'2026-12-25 14:38:46.782129','ask',18,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',-5.71640695988459235366e-01,-1.04669579668296020003e+00,-9.65855952939583262129e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,35,'2026-12-25 14:38:46.782129','ask',19,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-6.83444280424735151058e-01,-1.15890149760520122512e+00,-2.07987063244269188011e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,36,'2026-12-25 14:38:46.808539','fail',15,'failed',NULL,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(4,37,'2026-12-25 14:38:46.832513','fail',16,'failed',NULL,23,'{"heat":70,"solvent":"THF"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(4,38,'2026-12-25 14:38:46.856411','cancel',17,'cancelled',NULL,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,39,'2026-12-25 14:38:46.872799','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,40,'2026-12-25 14:38:46.893835','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,0,'2026-12-25 14:38:46.935932','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(5,1,'2026-12-25 14:38:46.976254','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',0.0,-1.74066836939685631868e+00,1.74066836939685631868e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":3.2097164356455887,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,2,'2026-12-25 14:38:46.992452','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,3,'2026-12-25 14:38:47.010511','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',-2.72897092853912094645e-02,-2.46152230479411704422e+00,2.40694288622333418814e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":4.596844887869327,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,4,'2026-12-25 14:38:47.040473','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,5,'2026-12-25 14:38:47.057524','ask',2,'pending',NULL,26,'{"heat":100,"solvent":"THF"}',-2.53412244104808219435e-02,-2.74393809368746,2.6932556448664981552e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":5.165573435405834,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,6,'2026-12-25 14:38:47.080478','tell',2,'complete',-0.2096,26,'{"heat":100,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,7,'2026-12-25 14:38:47.122672','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(5,8,'2026-12-25 14:38:47.150651','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-3.98145457192029469939e-02,-2.85817074609765064963e+00,2.77854165465924474176e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.3650920976087715,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,9,'2026-12-25 14:38:47.168617','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,10,'2026-12-25 14:38:47.195306','ask',4,'pending',NULL,27,'{"heat":20,"solvent":"water"}',-1.11463959799836420661e-01,-3.10431339010739826278e+00,2.88138547050772508839e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.714078557466999,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,11,'2026-12-25 14:38:47.218057','tell',4,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,12,'2026-12-25 14:38:47.241059','ask',5,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-1.17934087021194927702e-01,-3.25073274509479626104e+00,3.01486457105240601705e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.993977012999078,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,13,'2026-12-25 14:38:47.264470','tell',5,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,14,'2026-12-25 14:38:47.293210','ask',6,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',-1.12054009681568089717e-01,-3.35391027419239318163e+00,3.12980225482925700219e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":6.212092225873526,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,15,'2026-12-25 14:38:47.312478','tell',6,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,16,'2026-12-25 14:38:47.335486','ask',7,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-5.30962838451298629882e-02,-2.85364099169724738658e+00,2.74744842400698807693e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.3294691125561116,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,17,'2026-12-25 14:38:47.356436','tell',7,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,18,'2026-12-25 14:38:47.381126','ask',8,'pending',NULL,31,'{"heat":60,"solvent":"water"}',6.60879337957707146955e-01,-1.17736321334458216014e+00,2.49912188925999645405e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.4048647994564543,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,19,'2026-12-25 14:38:47.400508','tell',8,'complete',0.9744,31,'{"heat":60,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,20,'2026-12-25 14:38:47.429121','ask',9,'pending',NULL,34,'{"heat":90,"solvent":"water"}',5.60991856603941352332e-01,-1.36449892404198847017e+00,2.48648263724987117484e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.5793612581437357,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,21,'2026-12-25 14:38:47.448625','tell',9,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,22,'2026-12-25 14:38:47.477052','ask',10,'pending',NULL,30,'{"heat":50,"solvent":"water"}',7.00620796908916876333e-01,-9.99092126869197905136e-01,2.4003337206870316578e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.1278055444081057,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,23,'2026-12-25 14:38:47.504497','tell',10,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,24,'2026-12-25 14:38:47.528991','ask',11,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-6.94345951643293712862e-01,-3.83167614820734181435e+00,2.44298424492075438863e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":6.003040089979972,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,25,'2026-12-25 14:38:47.548633','tell',11,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,26,'2026-12-25 14:38:47.573208','ask',12,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',-3.50513346115171153805e-01,-3.17873792153548739847e+00,2.4777112293051453129e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.384828847692509,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,27,'2026-12-25 14:38:47.596908','tell',12,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,28,'2026-12-25 14:38:47.625257','ask',13,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-1.93584875515537491175e-01,-2.87730346601187703114e+00,2.49013371498080227084e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.095816877844555,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,29,'2026-12-25 14:38:47.645046','tell',13,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,30,'2026-12-25 14:38:47.665190','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,31,'2026-12-25 14:38:47.690263','ask',15,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.27232696401924094686e-01,-7.79084185196059264555e-01,2.43354957799990767597e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.941013460047843,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,32,'2026-12-25 14:38:47.690263','ask',16,'pending',NULL,30,'{"heat":50,"solvent":"water"}',7.66920810965849408802e-01,-8.01265991534206634128e-01,2.33510761346590545173e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.96319526638599,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,33,'2026-12-25 14:38:47.690263','ask',17,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.27232696401924094686e-01,-7.79084185196059264555e-01,2.43354957799990767597e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.941013460047843,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,34,'2026-12-25 14:38:47.690263','ask',18,'pending',NULL,27,'{"heat":20,"solvent":"water"}',2.04106404028158244789e-01,-1.78224254058844144843e+00,2.19045534864475799352e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.944171815440225,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,35,'2026-12-25 14:38:47.690263','ask',19,'pending',NULL,31,'{"heat":60,"solvent":"water"}',8.77166122187196806159e-01,-5.97352407992231104749e-01,2.35168465236662482809e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.7592816828440148,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,36,'2026-12-25 14:38:47.704459','fail',15,'failed',NULL,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(5,37,'2026-12-25 14:38:47.728393','fail',16,'failed',NULL,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(5,38,'2026-12-25 14:38:47.748211','cancel',17,'cancelled',NULL,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,39,'2026-12-25 14:38:47.772616','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,40,'2026-12-25 14:38:47.796565','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(6,0,'2026-12-25 14:38:48.086001','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":15,"columns":[{"name":"id","kind":"id","log":false},{"name":"smiles","kind":"smiles","log":false}],"molecules":{"smiles":{"rdkit":"2026.09.3","texts":15,"unreadable":[1],"repeats":[[2,0]]}},"withdrawn":[1,2]}');
INSERT INTO "askew_events" VALUES(6,1,'2026-12-25 14:38:48.086001','listing',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"columns":{"shelf":[100.0,101.0,102.0,104.0,105.0,106.0,107.0,108.0,109.0,110.0,111.0,112.0,113.0,114.0,115.0]},"aliases":{"Z3":0}}');
INSERT INTO "askew_events" VALUES(6,2,'2026-12-25 14:38:48.130528','ask',0,'pending',NULL,9,'{"smiles":"CCCCCCCN"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(6,3,'2026-12-25 14:38:48.160473','tell',0,'complete',0.43,9,'{"smiles":"CCCCCCCN"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(6,4,'2026-12-25 14:38:48.195477','ask',1,'pending',NULL,0,'{"smiles":"Oc1ccccc1"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(6,5,'2026-12-25 14:38:48.228541','tell',1,'complete',0.81,0,'{"smiles":"Oc1ccccc1"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(6,6,'2026-12-25 14:38:48.247797','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[0.9634408521968967,0.05499394855364065,-1.1,-2.5165334417934586,-1.7962852995283187,-1.796276194861173,-1.7963206961925202]}}');
INSERT INTO "askew_events" VALUES(6,7,'2026-12-25 14:38:48.247797','ask',2,'pending',NULL,12,'{"smiles":"CCCCCCCCCCN"}',5.23393231888108712013e-01,-3.0677495860541914574e-01,1.32587127775354840508e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(6,8,'2026-12-25 14:38:48.264466','tell',2,'complete',0.95,12,'{"smiles":"CCCCCCCCCCN"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(6,9,'2026-12-25 14:38:48.292770','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":0,"hyperparameters":[0.9634408521968967,0.05499394855364065,-1.1,-2.5165334417934586,-1.7962852995283187,-1.796276194861173,-1.7963206961925202]}}');
INSERT INTO "askew_events" VALUES(6,10,'2026-12-25 14:38:48.292770','ask',3,'pending',NULL,5,'{"smiles":"CCCN"}',8.32812619982889690284e-01,0.0890539224905057,1.32587687303082901735e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(6,11,'2026-12-25 14:38:48.318043','tell',3,'complete',0.95,5,'{"smiles":"CCCN"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(6,12,'2026-12-25 14:38:48.341704','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":0,"hyperparameters":[1.0259932271024956,-0.0077708014053416985,-1.1,-2.564407056337846,-1.8496315297778947,-1.90862499855032,-1.883186929975298]}}');
INSERT INTO "askew_events" VALUES(6,13,'2026-12-25 14:38:48.341704','ask',4,'pending',NULL,11,'{"smiles":"CCCCCCCCCN"}',9.47888100807843692052e-01,7.03197163512046086175e-01,1.07882750849904618384e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(6,14,'2026-12-25 14:38:48.368565','tell',4,'complete',0.49,11,'{"smiles":"CCCCCCCCCN"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(6,15,'2026-12-25 14:38:48.402975','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":0,"hyperparameters":[1.0259932271024956,-0.0077708014053416985,-1.1,-2.564407056337846,-1.8496315297778947,-1.90862499855032,-1.883186929975298]}}');
INSERT INTO "askew_events" VALUES(6,16,'2026-12-25 14:38:48.402975','ask',5,'pending',NULL,14,'{"smiles":"CCCCCCCCCCCCN"}',9.41356826083860731557e-01,3.56246714681442144811e-01,1.27577249304183482081e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(6,17,'2026-12-25 14:38:48.436492','tell',5,'complete',0.0,14,'{"smiles":"CCCCCCCCCCCCN"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(6,18,'2026-12-25 14:38:48.467656','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":0,"hyperparameters":[1.047103821219044,-0.11745562634998286,-1.1,-0.5929393458899885,-1.913372821811581,-1.8414887459995366,-1.8963346713066869]}}');
INSERT INTO "askew_events" VALUES(6,19,'2026-12-25 14:38:48.467656','ask',6,'pending',NULL,3,'{"smiles":"CN"}',0.84875311780885,-2.62462777957418569307e-01,1.5443288250485540658e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(7,0,'2026-12-25 14:38:48.682040','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"shards","rows":16,"shards":[{"path":"<folder>/0002.parquet","size":3232,"modified":1798209528545574798,"sha256":"2d447ac2770fdd9a3f272e08d62e11542ef50fb91bfe6bd92c051708e857bebd","groups":[16]}],"columns":[{"name":"id","kind":"id"},{"name":"smiles","kind":"smiles"},{"name":"dose","kind":"numeric","low":1.0,"high":1000.0,"log":true},{"name":"salt","kind":"categorical","levels":["no","HCl"]}],"unreadable":[1],"repeats":[[2,0],[3,0]],"cache":null}');
INSERT INTO "askew_events" VALUES(7,1,'2026-12-25 14:38:48.758521','ask',0,'pending',NULL,10,'{"smiles":"CCCCCCCN","dose":100.0,"salt":"HCl"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(7,2,'2026-12-25 14:38:48.792555','tell',0,'complete',0.62,10,'{"smiles":"CCCCCCCN","dose":100.0,"salt":"HCl"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(7,3,'2026-12-25 14:38:48.836562','ask',1,'pending',NULL,0,'{"smiles":"Oc1ccccc1","dose":1.0,"salt":"no"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(7,4,'2026-12-25 14:38:48.868340','tell',1,'complete',0.6,0,'{"smiles":"Oc1ccccc1","dose":1.0,"salt":"no"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(7,5,'2026-12-25 14:38:48.932053','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[1.547766497518495,-0.6757180965042358,0.6978280288625566,0.003547519856698528,0.0801489206393986,-1.1667104102980324,-2.5255329160518047,-1.8157517478815326,-1.8159181424515467,-1.815929191604567]}}');
INSERT INTO "askew_events" VALUES(7,6,'2026-12-25 14:38:48.932053','ask',2,'pending',NULL,15,'{"smiles":"CCCCCCCCCCCCN","dose":1000.0,"salt":"HCl"}',6.18700950988709252875e-01,5.63414032728409286399e-01,6.69821202582342567488e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(7,7,'2026-12-25 14:38:48.960558','tell',2,'complete',0.12,15,'{"smiles":"CCCCCCCCCCCCN","dose":1000.0,"salt":"HCl"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(7,8,'2026-12-25 14:38:49.011000','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":0,"hyperparameters":[1.5402406682015204,-0.762372669080617,0.6987450851195144,-0.09153351794657902,0.1040479504315866,-1.1940590416979298,-2.492925171420163,-1.8608654545269498,-1.814716943665388,-1.8325777397176624]}}');
INSERT INTO "askew_events" VALUES(7,9,'2026-12-25 14:38:49.011000','ask',3,'pending',NULL,6,'{"smiles":"CCCN","dose":10.0,"salt":"no"}',6.0997810063183877105e-01,7.49620537232831285479e-02,6.91450840453780246619e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(7,10,'2026-12-25 14:38:49.032573','tell',3,'complete',0.03,6,'{"smiles":"CCCN","dose":10.0,"salt":"no"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(7,11,'2026-12-25 14:38:49.086172','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":0,"hyperparameters":[1.5402406682015204,-0.762372669080617,0.6987450851195144,-0.09153351794657902,0.1040479504315866,-1.1940590416979298,-2.492925171420163,-1.8608654545269498,-1.814716943665388,-1.8325777397176624]}}');
INSERT INTO "askew_events" VALUES(7,12,'2026-12-25 14:38:49.086172','ask',4,'pending',NULL,12,'{"smiles":"CCCCCCCCCN","dose":1000.0,"salt":"HCl"}',3.78815963527056931425e-01,-4.01951713815993372236e-01,9.99502471476971687813e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(7,13,'2026-12-25 14:38:49.112470','tell',4,'complete',0.24,12,'{"smiles":"CCCCCCCCCN","dose":1000.0,"salt":"HCl"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(7,14,'2026-12-25 14:38:49.162000','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":0,"hyperparameters":[1.5596583018347887,-0.8162503789387423,0.6776176285888289,-0.08965833132230598,0.0910801563685043,-1.141347925207378,-2.6770945821199685,-1.8694863100378845,-1.90696115754228,-1.888452337611094]}}');
INSERT INTO "askew_events" VALUES(7,15,'2026-12-25 14:38:49.162000','ask',5,'pending',NULL,8,'{"smiles":"CCCCCN","dose":100.0,"salt":"HCl"}',0.603118351157914,2.18519569615149455987e-01,9.86862148646896808479e-01,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(7,16,'2026-12-25 14:38:49.186155','tell',5,'complete',0.47,8,'{"smiles":"CCCCCN","dose":100.0,"salt":"HCl"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(7,17,'2026-12-25 14:38:49.223298','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":0,"hyperparameters":[1.5356065490921855,-0.8703477141586715,0.6795876690650717,-0.11520968429492608,0.13305119065310367,-1.0585507692181448,-2.234862890543562,-1.8482064452007148,-1.8085701129972167,-1.8510079856965205]}}');
INSERT INTO "askew_events" VALUES(7,18,'2026-12-25 14:38:49.223298','ask',6,'pending',NULL,11,'{"smiles":"CCCCCCCCN","dose":100.0,"salt":"HCl"}',5.59901718304394391267e-01,2.83274644243177942115e-01,8.22914984178388486668e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(8,0,'2026-12-25 14:38:49.266284','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":10,"columns":[{"name":"label","kind":"categorical","log":false},{"name":"x","kind":"numeric","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(8,1,'2026-12-25 14:38:49.309763','ask',0,'pending',NULL,9,'{"label":"\u00e9","x":9}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(8,2,'2026-12-25 14:38:49.340473','tell',0,'complete',0.97,9,'{"label":"\u00e9","x":9}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(8,3,'2026-12-25 14:38:49.353984','ask',1,'pending',NULL,3,'{"label":{"decimal":"1.10"},"x":3}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(8,4,'2026-12-25 14:38:49.372437','tell',1,'complete',0.28,3,'{"label":{"decimal":"1.10"},"x":3}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(8,5,'2026-12-25 14:38:49.401246','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[0.49435120923377757,-0.8910509387955963,-0.007452892808210193,0.12281912666928879,-1.1570668182627808,-5.001751088487623]}}');
INSERT INTO "askew_events" VALUES(8,6,'2026-12-25 14:38:49.401246','ask',2,'pending',NULL,0,'{"label":{"date":"2024-02-29"},"x":0}',6.06167270938514857192e-01,-1.03482993700700665051e+00,2.10482798447410246467e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(8,7,'2026-12-25 14:38:49.428539','tell',2,'complete',0.7,0,'{"label":{"date":"2024-02-29"},"x":0}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(8,8,'2026-12-25 14:38:49.458526','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":0,"hyperparameters":[0.49552227270649457,-0.9171501433566301,-0.03880538324088722,0.040431331708485785,-1.23934673630487,-5.002987582539186]}}');
INSERT INTO "askew_events" VALUES(8,9,'2026-12-25 14:38:49.458526','ask',3,'pending',NULL,6,'{"label":7,"x":6}',7.30792947886020671788e-01,-2.60584412091608874639e-01,1.50111767628470293978e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(8,10,'2026-12-25 14:38:49.484493','tell',3,'complete',0.72,6,'{"label":7,"x":6}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(8,11,'2026-12-25 14:38:49.505927','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":0,"hyperparameters":[0.5096025327528367,-0.8876542319240265,-0.04730075036792407,-0.05240426335480869,-1.2448667841484222,-5.0058332700254615]}}');
INSERT INTO "askew_events" VALUES(8,12,'2026-12-25 14:38:49.505927','ask',4,'pending',NULL,5,'{"label":true,"x":5}',6.86760095622854449537e-01,3.95063491355578388919e-02,1.06894515711590032402e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(8,13,'2026-12-25 14:38:49.532243','tell',4,'complete',0.58,5,'{"label":true,"x":5}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(8,14,'2026-12-25 14:38:49.561189','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":0,"hyperparameters":[0.5697261147341004,-0.9382452362424566,-0.04682766652892944,-0.10886232715227029,-1.2121502953490277,-5.0132527394810245]}}');
INSERT INTO "askew_events" VALUES(8,15,'2026-12-25 14:38:49.561189','ask',5,'pending',NULL,8,'{"label":{"float":"inf"},"x":8}',0.836220188849897,2.53982060021147426631e-01,1.16206992116574281403e+00,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(8,16,'2026-12-25 14:38:49.584449','tell',5,'complete',0.01,8,'{"label":{"float":"inf"},"x":8}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(8,17,'2026-12-25 14:38:49.606181','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":0,"hyperparameters":[0.5549178277631311,-0.8877255901047918,-0.001438443834382892,-0.175917903537107,-1.246591608457893,-5.013585229730717]}}');
INSERT INTO "askew_events" VALUES(8,18,'2026-12-25 14:38:49.606181','ask',6,'pending',NULL,7,'{"label":2.5,"x":7}',7.42108537348495134189e-01,-1.53164576902422799875e-01,1.20061042794691119617e+00,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(9,0,'2026-12-25 14:38:49.665182','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"box","factors":[{"name":"a","kind":"real","low":0.0,"high":1.0,"log":false,"step":null},{"name":"b","kind":"real","low":0.0,"high":1.0,"log":false,"step":0.1},{"name":"n","kind":"integer","low":2,"high":12,"log":false,"step":1},{"name":"rate","kind":"real","low":0.0001,"high":1.0,"log":true,"step":null},{"name":"oven","kind":"choice","levels":[1,2],"numeric":false}],"constraints":[{"coefficients":{"a":1.0,"b":1.0},"relation":"==","bound":1.0},{"coefficients":{"a":1.0},"relation":"<=","bound":0.8}]}');
INSERT INTO "askew_events" VALUES(9,1,'2026-12-25 14:38:49.839526','ask',0,'pending',NULL,NULL,'{"a":0.7,"b":0.3,"n":10,"rate":0.01919,"oven":2}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(9,2,'2026-12-25 14:38:49.861275','tell',0,'complete',0.04,NULL,'{"a":0.7,"b":0.3,"n":10,"rate":0.01919,"oven":2}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(9,3,'2026-12-25 14:38:49.923925','ask',1,'pending',NULL,NULL,'{"a":0.2,"b":0.8,"n":4,"rate":0.003007,"oven":1}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(9,4,'2026-12-25 14:38:49.948539','tell',1,'complete',0.34,NULL,'{"a":0.2,"b":0.8,"n":4,"rate":0.003007,"oven":1}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(9,5,'2026-12-25 14:38:50.012743','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[-0.41280801985302895,-0.412808019853029,-0.4205198893238638,-0.3981201110993056,0.9528784727583517,0.00267890221900841,-0.0026789022190083973,-7.7909429991007e-05,0.0008640934515662304,0.1554977536714073,-1.1052100427177347,-5.001271253707964]}}');
INSERT INTO "askew_events" VALUES(9,6,'2026-12-25 14:38:50.012743','ask',2,'pending',NULL,NULL,'{"a":0.6,"b":0.4,"n":3,"rate":0.6999,"oven":2}',2.25428947887390096482e-01,-4.00974146200093528591e-01,7.89543280632664101759e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(9,7,'2026-12-25 14:38:50.044439','tell',2,'complete',0.44,NULL,'{"a":0.6,"b":0.4,"n":3,"rate":0.6999,"oven":2}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(9,8,'2026-12-25 14:38:50.097814','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":0,"hyperparameters":[-0.38085911897419594,-0.38085911897419567,-0.5312366873330531,-0.4356812283313226,0.9566210952421813,-0.003744710647328962,0.0037447106473288867,0.014484499386218628,-0.019692270561321723,0.09316156923057195,-1.134939780458649,-5.000921338273016]}}');
INSERT INTO "askew_events" VALUES(9,9,'2026-12-25 14:38:50.097814','ask',3,'pending',NULL,NULL,'{"a":0.2,"b":0.8,"n":10,"rate":0.06347,"oven":1}',3.19656257188926040679e-01,-2.06682889393456747928e-01,6.47236035677250742814e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(9,10,'2026-12-25 14:38:50.128486','tell',3,'complete',0.8,NULL,'{"a":0.2,"b":0.8,"n":10,"rate":0.06347,"oven":1}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(9,11,'2026-12-25 14:38:50.189978','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":0,"hyperparameters":[-0.46494507540675256,-0.4649450754067531,-0.5197591757963782,-0.4438521208989796,0.9479457914975951,0.003921021047135483,-0.003921021047135443,0.006944161199833867,-0.0157136140980284,0.3079886073590022,-1.1454727148371275,-4.995209105916971]}}');
INSERT INTO "askew_events" VALUES(9,12,'2026-12-25 14:38:50.189978','ask',4,'pending',NULL,NULL,'{"a":0.2,"b":0.8,"n":10,"rate":0.0001212,"oven":2}',5.25843874083516404915e-01,-5.16300310378136395605e-01,1.40729431395496273893e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(9,13,'2026-12-25 14:38:50.216529','tell',4,'complete',0.09,NULL,'{"a":0.2,"b":0.8,"n":10,"rate":0.0001212,"oven":2}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(9,14,'2026-12-25 14:38:50.368485','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":0,"hyperparameters":[-0.479147671915808,-0.4791476719158078,-0.34671413884468116,-0.6753234826299681,0.9378195360744457,0.004789474784720128,-0.004789474784720189,-0.001963577534006474,0.01104532769238594,0.30557985094660145,-1.2226236910256998,-4.994675412609365]}}');
INSERT INTO "askew_events" VALUES(9,15,'2026-12-25 14:38:50.368485','ask',5,'pending',NULL,NULL,'{"a":0.0,"b":1.0,"n":12,"rate":1.0,"oven":1}',6.83603407386260242262e-01,-4.05040617274747383191e-01,1.65526822927580785638e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(9,16,'2026-12-25 14:38:50.396421','tell',5,'complete',0.58,NULL,'{"a":0.0,"b":1.0,"n":12,"rate":1.0,"oven":1}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(9,17,'2026-12-25 14:38:50.576508','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":0,"hyperparameters":[-0.5025866080611628,-0.5025866080611635,-0.4022675198669542,-0.7276034296852543,0.9404304494079035,0.003358659864857374,-0.003358659864857121,0.006982271945030499,-0.01613459142277149,0.2845271948205704,-1.3970827547809648,-4.9921187056631515]}}');
INSERT INTO "askew_events" VALUES(9,18,'2026-12-25 14:38:50.576508','ask',6,'pending',NULL,NULL,'{"a":0.3,"b":0.7,"n":12,"rate":0.2153,"oven":1}',6.92442935005792570279e-01,3.35108314805846463357e-02,1.18256311679731829222e+00,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(10,0,'2026-12-25 14:38:50.622678','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":12,"columns":[{"name":"x","kind":"numeric","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(10,1,'2026-12-25 14:38:50.661172','ask',0,'pending',NULL,11,'{"x":11}',0.0,-1.38058483464214365454e+00,1.38058483464214365454e+00,'Could be as good as 1.245, by a confidence width of 1.245.','{"tag":{"gap":2.4895493661361634,"revision":0}}');
INSERT INTO "askew_events" VALUES(10,2,'2026-12-25 14:38:50.680529','tell',0,'complete',0.89,11,'{"x":11}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(10,3,'2026-12-25 14:38:50.704954','ask',1,'pending',NULL,6,'{"x":6}',4.62734954976482870669e-01,-6.54489541051949674788e-01,1.5799594510049153051e+00,'Could be as good as 1.444, by a confidence width of 0.9814.','{"tag":{"gap":1.9628286889087412,"revision":0}}');
INSERT INTO "askew_events" VALUES(10,4,'2026-12-25 14:38:50.724524','tell',1,'complete',0.56,6,'{"x":6}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(10,5,'2026-12-25 14:38:50.740971','ask',2,'pending',NULL,11,'{"x":11}',7.27017785511657854691e-01,0.0410848713715698,1.41295069965174580062e+00,'Could be as good as 1.277, by a confidence width of 0.5501.','{"tag":{"gap":1.1002455251320522,"revision":0}}');
INSERT INTO "askew_events" VALUES(10,6,'2026-12-25 14:38:50.768493','tell',2,'complete',0.89,11,'{"x":11}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(10,7,'2026-12-25 14:38:50.965505','ask',3,'pending',NULL,11,'{"x":11}',7.95227633028317226759e-01,2.37009760531365243352e-01,1.35344550552526921016e+00,'Could be as good as 1.218, by a confidence width of 0.4224.','{"tag":{"gap":0.8448154418457801,"revision":0}}');
INSERT INTO "askew_events" VALUES(10,8,'2026-12-25 14:38:50.996540','tell',3,'complete',0.89,11,'{"x":11}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(10,9,'2026-12-25 14:38:51.020781','ask',4,'pending',NULL,11,'{"x":11}',8.23188838287135848936e-01,3.31178258704897365838e-01,1.31519941786937444305e+00,'Could be as good as 1.179, by a confidence width of 0.3562.','{"tag":{"gap":0.7124008560163532,"revision":0}}');
INSERT INTO "askew_events" VALUES(10,10,'2026-12-25 14:38:51.044557','tell',4,'complete',0.89,11,'{"x":11}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(10,11,'2026-12-25 14:38:51.065668','ask',5,'pending',NULL,0,'{"x":0}',1.1044381603364933353e-01,-1.09301261817600847692e+00,1.313900250243307255e+00,'Could be as good as 1.178, by a confidence width of 1.068.','{"tag":{"gap":2.135292565271192,"revision":0}}');
INSERT INTO "askew_events" VALUES(10,12,'2026-12-25 14:38:51.081930','tell',5,'complete',0.54,0,'{"x":0}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(10,13,'2026-12-25 14:38:51.090395','ask',6,'pending',NULL,8,'{"x":8}',7.26991966323747296208e-01,1.55295335607367968044e-01,1.29868859704012651334e+00,'Could be as good as 1.163, by a confidence width of 0.4359.','{"tag":{"gap":0.8717729582846345,"revision":0}}');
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
CREATE TABLE askew_logs (
	bandit_id INTEGER NOT NULL,
	fingerprint TEXT NOT NULL,
	PRIMARY KEY (bandit_id, fingerprint),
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
INSERT INTO "askew_pool_cells" VALUES(6,'id',0,'["Z0","Z1","Z2","Z4","Z5","Z6","Z7","Z8","Z9","Z10","Z11","Z12","Z13","Z14","Z15"]');
INSERT INTO "askew_pool_cells" VALUES(6,'smiles',0,'["Oc1ccccc1","C1CC","c1ccccc1O","CN","CCN","CCCN","CCCCN","CCCCCN","CCCCCCN","CCCCCCCN","CCCCCCCCN","CCCCCCCCCN","CCCCCCCCCCN","CCCCCCCCCCCN","CCCCCCCCCCCCN"]');
INSERT INTO "askew_pool_cells" VALUES(8,'label',0,'[{"date":"2024-02-29"},{"time":"09:30:00"},{"datetime":"2024-02-29T09:30:00"},{"decimal":"1.10"},["a",1],true,7,2.5,{"float":"inf"},"\u00e9"]');
INSERT INTO "askew_pool_cells" VALUES(8,'x',0,'[0,1,2,3,4,5,6,7,8,9]');
INSERT INTO "askew_pool_cells" VALUES(10,'x',0,'[0,1,2,3,4,5,6,7,8,9,10,11]');
CREATE TABLE askew_snapshots (
	bandit_id INTEGER NOT NULL,
	format INTEGER NOT NULL,
	learned BIGINT NOT NULL,
	state JSON NOT NULL,
	arrays BLOB NOT NULL,
	PRIMARY KEY (bandit_id, format),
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
INSERT INTO "askew_studies" VALUES(1,'plate','2026-12-25 14:38:42.361147','{"format":1,"askew":"0.1.0","outcomes":[{"name":"yield","goal":"max","noise":0.05}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":0}');
INSERT INTO "askew_studies" VALUES(2,'ranges','2026-12-25 14:38:43.729590','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"min","noise":null}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":3}');
INSERT INTO "askew_studies" VALUES(3,'estimated','2026-12-25 14:38:45.196195','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"ec-gp-ucb","policy_options":{},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(4,'phased','2026-12-25 14:38:46.105235','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"phased","policy_options":{"norm_bound":1.0,"noise":0.05,"ridge":0.25,"lengthscale":null,"first_episode":8,"kernel":{"kind":"matern","nu":2.5,"lengthscale":1.0,"categorical":[]}},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(5,'balancing','2026-12-25 14:38:46.933238','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"balancing","policy_options":{"norm_bound":1.0,"noise":0.05,"ridge":0.25,"lengthscale":0.5,"horizon":200,"reward_range":2.0},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(6,'molecules','2026-12-25 14:38:48.083062','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":0}');
INSERT INTO "askew_studies" VALUES(7,'shards','2026-12-25 14:38:48.680964','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":0}');
INSERT INTO "askew_studies" VALUES(8,'labels','2026-12-25 14:38:49.263633','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":0}');
INSERT INTO "askew_studies" VALUES(9,'mixture','2026-12-25 14:38:49.663960','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"total","policy":"auto","policy_options":{},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(10,'kernel','2026-12-25 14:38:50.620310','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"gp-ucb","policy_options":{"norm_bound":1.0,"noise":0.05,"ridge":0.25,"lengthscale":null,"kernel":{"kind":"sum","left":{"kind":"scaled","kernel":{"kind":"squared-exponential","lengthscale":0.5,"categorical":[]},"factor":0.9},"right":{"kind":"scaled","kernel":{"kind":"linear","radius":1.0},"factor":0.1}}},"repeats":true,"seed":0}');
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
