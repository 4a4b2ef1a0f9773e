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
INSERT INTO "askew_events" VALUES(1,0,'2026-12-25 08:45:25.020248','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(1,1,'2026-12-25 08:45:25.042756','ask',0,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,2,'2026-12-25 08:45:25.046320','tell',0,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,3,'2026-12-25 08:45:25.052645','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,4,'2026-12-25 08:45:25.058983','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,5,'2026-12-25 08:45:25.266245','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[-0.882486558402137,0.49352202435423115,-0.013500040465555852,0.12198740776020833,-1.152600944593155,-5.001714034449695]}}');
INSERT INTO "askew_events" VALUES(1,6,'2026-12-25 08:45:25.266245','ask',2,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',1.20023798707617992964e-01,-3.36035716506468240538e-01,5.38435541960639141301e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,7,'2026-12-25 08:45:25.275193','tell',2,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,8,'2026-12-25 08:45:25.289509','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(1,9,'2026-12-25 08:45:25.300128','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":1,"hyperparameters":[-0.8933812864508782,0.48640221181677556,0.040363107277393,0.005258474290238846,-1.1424755735390475,-5.001992529273233]}}');
INSERT INTO "askew_events" VALUES(1,10,'2026-12-25 08:45:25.300128','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-2.68686487023552141029e-03,-1.44482090874261737134e+00,7.305914157565723821e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,11,'2026-12-25 08:45:25.303900','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,12,'2026-12-25 08:45:25.313787','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":1,"hyperparameters":[-0.9619366216915026,0.4995527109321901,0.1402928808136491,0.016177895460008862,-1.2124762834210598,-5.0037450627745885]}}');
INSERT INTO "askew_events" VALUES(1,13,'2026-12-25 08:45:25.313787','ask',4,'pending',NULL,6,'{"heat":80,"solvent":"DMF"}',3.92284974448277173886e-02,-1.04927209657529263431e+00,4.33566299748735950458e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(1,14,'2026-12-25 08:45:25.317591','tell',4,'complete',-0.0576,6,'{"heat":80,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,15,'2026-12-25 08:45:25.327040','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":1,"hyperparameters":[-0.9619366216915026,0.4995527109321901,0.1402928808136491,0.016177895460008862,-1.2124762834210598,-5.0037450627745885]}}');
INSERT INTO "askew_events" VALUES(1,16,'2026-12-25 08:45:25.327040','ask',5,'pending',NULL,21,'{"heat":50,"solvent":"THF"}',1.26332847658416402847e-01,-1.05878892017070735942e-01,3.54693274776458955521e-01,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,17,'2026-12-25 08:45:25.331101','tell',5,'complete',7.04000000000000181188e-02,21,'{"heat":50,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,18,'2026-12-25 08:45:25.338001','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":1,"hyperparameters":[-0.9619366216915026,0.4995527109321901,0.1402928808136491,0.016177895460008862,-1.2124762834210598,-5.0037450627745885]}}');
INSERT INTO "askew_events" VALUES(1,19,'2026-12-25 08:45:25.338001','ask',6,'pending',NULL,23,'{"heat":70,"solvent":"THF"}',1.10007115972699492933e-01,-7.24478564663089685815e-02,2.90873533114059168447e-01,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,20,'2026-12-25 08:45:25.340549','tell',6,'complete',1.98400000000000020783e-01,23,'{"heat":70,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,21,'2026-12-25 08:45:25.345897','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":7,"revision":1,"hyperparameters":[-0.8561720816135875,0.44784064384448324,0.05079784236709722,-0.044104373388587026,-1.168445692556093,-5.0286228182776505]}}');
INSERT INTO "askew_events" VALUES(1,22,'2026-12-25 08:45:25.345897','ask',7,'pending',NULL,24,'{"heat":80,"solvent":"THF"}',1.48920475402778834661e-01,-1.47317184050582972165e-02,0.312572669210616,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,23,'2026-12-25 08:45:25.348159','tell',7,'complete',1.42400000000000026556e-01,24,'{"heat":80,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,24,'2026-12-25 08:45:25.353520','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":8,"revision":1,"hyperparameters":[-0.8561720816135875,0.44784064384448324,0.05079784236709722,-0.044104373388587026,-1.168445692556093,-5.0286228182776505]}}');
INSERT INTO "askew_events" VALUES(1,25,'2026-12-25 08:45:25.353520','ask',8,'pending',NULL,31,'{"heat":60,"solvent":"water"}',5.90014228842799942631e-02,-9.50224867984560073175e-01,2.77377340415412343421e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,26,'2026-12-25 08:45:25.355717','tell',8,'complete',0.9744,31,'{"heat":60,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,27,'2026-12-25 08:45:25.361477','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":9,"revision":1,"hyperparameters":[-0.5390844573773628,0.2521981270650121,-0.07533901496248781,0.49342680920240356,-0.9057989805028926,-5.159414764475002]}}');
INSERT INTO "askew_events" VALUES(1,28,'2026-12-25 08:45:25.361477','ask',9,'pending',NULL,29,'{"heat":40,"solvent":"water"}',7.69463889438524839547e-01,1.13048433390561808842e-01,1.42587934548648753718e+00,'predicted good, and could beat the best',NULL);
INSERT INTO "askew_events" VALUES(1,29,'2026-12-25 08:45:25.363605','tell',9,'complete',6.86399999999999899102e-01,29,'{"heat":40,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,30,'2026-12-25 08:45:25.369373','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":10,"revision":1,"hyperparameters":[-0.5034100569947988,0.3039623124564901,-0.22723917593689738,0.3033868960925238,-0.8487983170419815,-5.236759505976118]}}');
INSERT INTO "askew_events" VALUES(1,31,'2026-12-25 08:45:25.369373','ask',10,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.0678484289977037136e-01,3.45014267859921563985e-01,1.2685554179396190122e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,32,'2026-12-25 08:45:25.371712','tell',10,'complete',0.9424,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,33,'2026-12-25 08:45:25.377424','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":11,"revision":1,"hyperparameters":[-0.24328536694118186,0.32318684471890696,-0.28706693410391637,0.05653063626872096,-0.8595820954697567,-5.30956366549289]}}');
INSERT INTO "askew_events" VALUES(1,34,'2026-12-25 08:45:25.377424','ask',11,'pending',NULL,32,'{"heat":70,"solvent":"water"}',9.78911179602748537931e-01,8.25313203840772779962e-01,1.13250915536472440692e+00,'predicted to beat the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,35,'2026-12-25 08:45:25.379656','tell',11,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,36,'2026-12-25 08:45:25.386234','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":12,"revision":1,"hyperparameters":[-0.16454719618674796,0.35089448908675674,-0.32587132915176614,-0.06557471559074901,-0.8789899813043276,-5.509877012116975]}}');
INSERT INTO "askew_events" VALUES(1,37,'2026-12-25 08:45:25.386234','ask',12,'pending',NULL,34,'{"heat":90,"solvent":"water"}',8.14390589673312348395e-01,5.84311509156490105354e-01,1.04446967019013481348e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,38,'2026-12-25 08:45:25.393285','tell',12,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,39,'2026-12-25 08:45:25.398836','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":13,"revision":1,"hyperparameters":[-0.09662635625205074,0.3664432209421734,-0.30216361544068765,-0.1152242597327221,-0.8515785243144929,-5.660540155717875]}}');
INSERT INTO "askew_events" VALUES(1,40,'2026-12-25 08:45:25.398836','ask',13,'pending',NULL,30,'{"heat":50,"solvent":"water"}',0.852121434600709,7.16585136842225134401e-01,0.987657732359193,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(1,41,'2026-12-25 08:45:25.402187','tell',13,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,42,'2026-12-25 08:45:25.404393','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,43,'2026-12-25 08:45:25.415811','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":15,"revision":1,"hyperparameters":[-0.009796331330625074,0.4025566870035308,-0.4544610705584934,-0.21162304902740492,-0.8029669050603786,-5.917965245001792]}}');
INSERT INTO "askew_events" VALUES(1,44,'2026-12-25 08:45:25.415811','ask',15,'pending',NULL,35,'{"heat":100,"solvent":"water"}',6.18906678136877275164e-01,4.22610030905955447178e-01,0.815203325367799,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,45,'2026-12-25 08:45:25.415811','ask',16,'pending',NULL,28,'{"heat":30,"solvent":"water"}',5.32354175444051724852e-01,3.50910843387958748529e-01,7.13797507500144812198e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,46,'2026-12-25 08:45:25.415811','ask',17,'pending',NULL,36,'{"heat":110,"solvent":"water"}',3.87519517506608068835e-01,6.97200510662504546743e-02,0.696975498932631,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,47,'2026-12-25 08:45:25.415811','ask',18,'pending',NULL,27,'{"heat":20,"solvent":"water"}',3.25237264955838933921e-01,3.63359144805880940332e-02,5.99666976546011754045e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,48,'2026-12-25 08:45:25.415811','ask',19,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-9.8087580799438855994e-01,-1.70522716801748597248e+00,3.35749535483751970765e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(1,49,'2026-12-25 08:45:25.420014','fail',15,'failed',NULL,35,'{"heat":100,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(1,50,'2026-12-25 08:45:25.422706','fail',16,'failed',NULL,28,'{"heat":30,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(1,51,'2026-12-25 08:45:25.424858','cancel',17,'cancelled',NULL,36,'{"heat":110,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,52,'2026-12-25 08:45:25.428028','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,53,'2026-12-25 08:45:25.430062','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,0,'2026-12-25 08:45:25.438309','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"box","factors":[{"name":"heat","kind":"real","low":20.0,"high":100.0,"log":false,"step":null},{"name":"solvent","kind":"choice","levels":["DMF","EtOH","THF"],"numeric":false}],"constraints":[]}');
INSERT INTO "askew_events" VALUES(2,1,'2026-12-25 08:45:25.457436','ask',0,'pending',NULL,NULL,'{"heat":57.42,"solvent":"THF"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,2,'2026-12-25 08:45:25.461227','tell',0,'complete',1.55225440000000020068e-01,NULL,'{"heat":57.42,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,3,'2026-12-25 08:45:25.471263','ask',1,'pending',NULL,NULL,'{"heat":95.94,"solvent":"DMF"}',NULL,NULL,NULL,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,4,'2026-12-25 08:45:25.476902','tell',1,'complete',-3.12257439999999941715e-01,NULL,'{"heat":95.94,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,5,'2026-12-25 08:45:25.490214','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":2,"revision":0,"hyperparameters":[-0.9076879933934155,0.4904293977564853,-0.026952767271114317,0.1425858487763244,-1.1215477416777373,-5.0012521141189135]}}');
INSERT INTO "askew_events" VALUES(2,6,'2026-12-25 08:45:25.490214','ask',2,'pending',NULL,NULL,'{"heat":27.06,"solvent":"EtOH"}',-8.01857114886901367611e-02,-1.01252123740346644531e+00,0.949542081092753,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,7,'2026-12-25 08:45:25.494543','tell',2,'complete',-2.70433439999999913894e-01,NULL,'{"heat":27.06,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,8,'2026-12-25 08:45:25.499354','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"box","factors":[{"name":"heat","kind":"real","low":20.0,"high":120.0,"log":false,"step":null},{"name":"solvent","kind":"choice","levels":["water","DMF","THF"],"numeric":false}],"constraints":[]}');
INSERT INTO "askew_events" VALUES(2,9,'2026-12-25 08:45:25.517028','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":3,"revision":1,"hyperparameters":[-0.9170105515570068,0.477945244810347,-0.016449820481103695,0.08171929491993757,-1.148220956178193,-5.00073061425688]}}');
INSERT INTO "askew_events" VALUES(2,10,'2026-12-25 08:45:25.517028','ask',3,'pending',NULL,NULL,'{"heat":76.34,"solvent":"water"}',-2.77796373626461479133e-01,-4.16250764728420930005e-01,2.34843916448722267453e-01,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,11,'2026-12-25 08:45:25.523775','tell',3,'complete',0.97217776,NULL,'{"heat":76.34,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,12,'2026-12-25 08:45:25.544104','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":4,"revision":1,"hyperparameters":[-1.041763869887331,0.44186176689329015,-0.0319620977280513,0.25837793948574184,-1.048241592578789,-4.995017427655176]}}');
INSERT INTO "askew_events" VALUES(2,13,'2026-12-25 08:45:25.544104','ask',4,'pending',NULL,NULL,'{"heat":119.47,"solvent":"THF"}',-1.85814263179707561679e-01,-1.12726990054166487098e+00,1.53634485814462062869e+00,'spreads the first runs over the space',NULL);
INSERT INTO "askew_events" VALUES(2,14,'2026-12-25 08:45:25.548690','tell',4,'complete',-8.59664359999999794226e-01,NULL,'{"heat":119.47,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,15,'2026-12-25 08:45:25.566859','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":5,"revision":1,"hyperparameters":[-0.9952096932994422,0.5489225505358577,-0.03162757561863606,-0.10083658686420482,-1.1331367061895627,-5.009266702039456]}}');
INSERT INTO "askew_events" VALUES(2,16,'2026-12-25 08:45:25.566859','ask',5,'pending',NULL,NULL,'{"heat":120.0,"solvent":"DMF"}',-7.56411339576183339161e-01,-1.44795568752252656885e+00,4.65687993943927902584e-02,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,17,'2026-12-25 08:45:25.570540','tell',5,'complete',-1.08160000000000011688e+00,NULL,'{"heat":120.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,18,'2026-12-25 08:45:25.582107','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":6,"revision":1,"hyperparameters":[-0.8988337267838531,0.615095926916346,-0.06404795660952607,-0.3898402547132561,-1.1996044878228032,-5.023705899447288]}}');
INSERT INTO "askew_events" VALUES(2,19,'2026-12-25 08:45:25.582107','ask',6,'pending',NULL,NULL,'{"heat":120.0,"solvent":"water"}',-0.821219462969072,-1.46999885927221596304e+00,-1.51276509083608734496e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,20,'2026-12-25 08:45:25.586224','tell',6,'complete',-8.16000000000001168842e-02,NULL,'{"heat":120.0,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,21,'2026-12-25 08:45:25.601791','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":7,"revision":1,"hyperparameters":[-0.8787831778190442,0.6135713695944724,-0.0799295851370555,-0.3118553132746681,-1.072281478212836,-5.02919399406716]}}');
INSERT INTO "askew_events" VALUES(2,22,'2026-12-25 08:45:25.601791','ask',7,'pending',NULL,NULL,'{"heat":119.85,"solvent":"water"}',-6.23086405572189638846e-01,-1.37085955689007410462e+00,5.0000443903451130545e-01,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,23,'2026-12-25 08:45:25.608214','tell',7,'complete',-0.0753689999999998,NULL,'{"heat":119.85,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,24,'2026-12-25 08:45:25.629469','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":8,"revision":1,"hyperparameters":[-0.8086543842658591,0.3238085479317063,-0.06631837140444719,0.25742077110450107,-1.040818773387315,-5.8446299553322065]}}');
INSERT INTO "askew_events" VALUES(2,25,'2026-12-25 08:45:25.629469','ask',8,'pending',NULL,NULL,'{"heat":20.0,"solvent":"DMF"}',-3.05630114282359310884e-01,-1.56945232274474344436e+00,1.63396169818591263656e+00,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,26,'2026-12-25 08:45:25.633156','tell',8,'complete',-0.9216,NULL,'{"heat":20.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,27,'2026-12-25 08:45:25.654577','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":9,"revision":1,"hyperparameters":[-0.950400650513798,0.3626177154749419,-0.11113370883991747,0.22610683511173782,-0.974935348548037,-5.913646625451973]}}');
INSERT INTO "askew_events" VALUES(2,28,'2026-12-25 08:45:25.654577','ask',9,'pending',NULL,NULL,'{"heat":20.0,"solvent":"THF"}',-0.565370113922719,-1.53835755286924347196e+00,1.14997619480912738332e+00,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,29,'2026-12-25 08:45:25.658398','tell',9,'complete',-0.7216,NULL,'{"heat":20.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,30,'2026-12-25 08:45:25.676265','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":10,"revision":1,"hyperparameters":[-0.995702600968008,0.39311221491910253,-0.12199408939185322,0.17240820003831772,-0.9633845684667336,-5.923480872756209]}}');
INSERT INTO "askew_events" VALUES(2,31,'2026-12-25 08:45:25.676265','ask',10,'pending',NULL,NULL,'{"heat":33.58,"solvent":"DMF"}',-0.653874984168565,-1.24480715697117760853e+00,3.25839284785062188731e-02,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,32,'2026-12-25 08:45:25.682555','tell',10,'complete',-0.47389456,NULL,'{"heat":33.58,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,33,'2026-12-25 08:45:25.705277','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":11,"revision":1,"hyperparameters":[-1.027210973160124,0.39090313563037205,-0.11096866820375662,0.2367133721471794,-0.9248155412679511,-5.930419755966167]}}');
INSERT INTO "askew_events" VALUES(2,34,'2026-12-25 08:45:25.705277','ask',11,'pending',NULL,NULL,'{"heat":115.28,"solvent":"DMF"}',-9.46024929950044057846e-01,-1.18698159383457135795e+00,-7.05068266065516535689e-01,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,35,'2026-12-25 08:45:25.709949','tell',11,'complete',-0.89415936,NULL,'{"heat":115.28,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,36,'2026-12-25 08:45:25.730405','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":12,"revision":1,"hyperparameters":[-0.970010011191045,0.3777857730008689,0.03071621737991485,0.2778166806085617,-0.8900002293029002,-5.952921549716246]}}');
INSERT INTO "askew_events" VALUES(2,37,'2026-12-25 08:45:25.730405','ask',12,'pending',NULL,NULL,'{"heat":20.0,"solvent":"water"}',-5.30123620261850558854e-01,-1.22957886913202640855e+00,1.08931200359430757629e+00,'little is known here, so it could surprise',NULL);
INSERT INTO "askew_events" VALUES(2,38,'2026-12-25 08:45:25.733892','tell',12,'complete',7.84000000000000252242e-02,NULL,'{"heat":20.0,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,39,'2026-12-25 08:45:25.759161','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":13,"revision":1,"hyperparameters":[-1.0063966560687867,0.43720663440748847,0.04791057942953675,0.012277368009590006,-0.6593978439034528,-5.998538101412328]}}');
INSERT INTO "askew_events" VALUES(2,40,'2026-12-25 08:45:25.759161','ask',13,'pending',NULL,NULL,'{"heat":119.92,"solvent":"DMF"}',-1.07371143921396439147e+00,-1.13489228879909820335e+00,-1.01253058962883057958e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,41,'2026-12-25 08:45:25.769367','tell',13,'complete',-1.078274559999999882e+00,NULL,'{"heat":119.92,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,42,'2026-12-25 08:45:25.773156','add',14,'complete',-0.25,NULL,'{"heat":33.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,43,'2026-12-25 08:45:25.863531','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"fit":{"version":1,"results":15,"revision":1,"hyperparameters":[-0.9652899940059918,0.5266300171822209,0.005525465941554704,-0.08594541162721192,-0.5901250901018181,-6.908996553098458]}}');
INSERT INTO "askew_events" VALUES(2,44,'2026-12-25 08:45:25.863531','ask',15,'pending',NULL,NULL,'{"heat":119.93,"solvent":"DMF"}',-1.07764045842714573097e+00,-1.10954716143962661689e+00,-1.04573375541466462301e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,45,'2026-12-25 08:45:25.863531','ask',16,'pending',NULL,NULL,'{"heat":119.64,"solvent":"DMF"}',-1.0669472102070569619e+00,-1.09870404376099961574e+00,-1.03519037665311408602e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,46,'2026-12-25 08:45:25.863531','ask',17,'pending',NULL,NULL,'{"heat":119.74,"solvent":"DMF"}',-1.07065262492386858994e+00,-1.10237219569030675536e+00,-1.03893305415743,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,47,'2026-12-25 08:45:25.863531','ask',18,'pending',NULL,NULL,'{"heat":119.87,"solvent":"DMF"}',-1.07544137659878891177e+00,-1.10724892228620896972e+00,-1.04363383091136885383e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,48,'2026-12-25 08:45:25.863531','ask',19,'pending',NULL,NULL,'{"heat":119.96,"solvent":"DMF"}',-1.07873731252509741374e+00,-1.11070856120669847477e+00,-1.04676606384349657474e+00,'predicted close to the best so far',NULL);
INSERT INTO "askew_events" VALUES(2,49,'2026-12-25 08:45:25.872873','fail',15,'failed',NULL,NULL,'{"heat":119.93,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(2,50,'2026-12-25 08:45:25.876594','fail',16,'failed',NULL,NULL,'{"heat":119.64,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(2,51,'2026-12-25 08:45:25.880585','cancel',17,'cancelled',NULL,NULL,'{"heat":119.74,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,52,'2026-12-25 08:45:25.884533','tell',18,'complete',0.5,NULL,'{"heat":62.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,53,'2026-12-25 08:45:25.886946','correct',14,'complete',-0.125,NULL,'{"heat":33.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,0,'2026-12-25 08:45:25.924314','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(3,1,'2026-12-25 08:45:25.933703','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":6.895493661361633,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,2,'2026-12-25 08:45:25.936442','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,3,'2026-12-25 08:45:25.940025','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":8.512635788544493,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,4,'2026-12-25 08:45:25.942263','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,5,'2026-12-25 08:45:25.944758','ask',2,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":9.807919273111375,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,6,'2026-12-25 08:45:25.947776','tell',2,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,7,'2026-12-25 08:45:25.960765','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(3,8,'2026-12-25 08:45:25.964290','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":10.870870209804245,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,9,'2026-12-25 08:45:25.966415','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,10,'2026-12-25 08:45:25.969262','ask',4,'pending',NULL,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":11.802077475379287,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,11,'2026-12-25 08:45:25.971536','tell',4,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,12,'2026-12-25 08:45:25.974431','ask',5,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":12.671872043103072,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,13,'2026-12-25 08:45:25.976527','tell',5,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,14,'2026-12-25 08:45:25.978547','ask',6,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":12.859703250304635,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,15,'2026-12-25 08:45:25.980516','tell',6,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,16,'2026-12-25 08:45:25.982954','ask',7,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":11.880026820373004,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,17,'2026-12-25 08:45:25.990163','tell',7,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,18,'2026-12-25 08:45:26.004817','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"constants":{"lengthscale":0.21,"norm_bound":1.3576809515225348,"noise":0.0867725368169377,"epsilon":0.0,"offset":-0.43060000000000004},"results":8,"revision":1}');
INSERT INTO "askew_events" VALUES(3,19,'2026-12-25 08:45:26.004817','ask',8,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-3.64607888627600518205e-01,-1.14937323952028211946e+01,1.07645166179476188257e+01,'Could be as good as 10.53, by a confidence width of 10.89.','{"tag":{"gap":21.78686535804747,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,20,'2026-12-25 08:45:26.009711','tell',8,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,21,'2026-12-25 08:45:26.013516','ask',9,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-5.15445087318022410194e-01,-1.21551139656789093375e+01,1.11242237910428638509e+01,'Could be as good as 10.89, by a confidence width of 11.4.','{"tag":{"gap":22.807954101618805,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,22,'2026-12-25 08:45:26.022410','tell',9,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,23,'2026-12-25 08:45:26.025080','ask',10,'pending',NULL,25,'{"heat":90,"solvent":"THF"}',-3.70377799921520589609e-01,-1.13860621848625154228e+01,1.06453065850194743551e+01,'Could be as good as 10.41, by a confidence width of 10.78.','{"tag":{"gap":21.55998511477902,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,24,'2026-12-25 08:45:26.028150','tell',10,'complete',6.40000000000001678657e-03,25,'{"heat":90,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,25,'2026-12-25 08:45:26.030979','ask',11,'pending',NULL,30,'{"heat":50,"solvent":"water"}',4.56460767492966434932e-01,-9.5799491581522229211e+00,1.04928706931381565681e+01,'Could be as good as 10.26, by a confidence width of 9.801.','{"tag":{"gap":19.60143619618741,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,26,'2026-12-25 08:45:26.033912','tell',11,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,27,'2026-12-25 08:45:26.037456','ask',12,'pending',NULL,34,'{"heat":90,"solvent":"water"}',3.24055452728099491199e-01,-9.8187127543572039201e+00,1.04668236598134036798e+01,'Could be as good as 10.23, by a confidence width of 9.907.','{"tag":{"gap":19.81415275906764,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,28,'2026-12-25 08:45:26.039889','tell',12,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,29,'2026-12-25 08:45:26.043744','ask',13,'pending',NULL,3,'{"heat":50,"solvent":"DMF"}',-3.17932335238100494123e-01,-1.09912381499300479957e+01,1.03553734794538456755e+01,'Could be as good as 10.12, by a confidence width of 10.44.','{"tag":{"gap":20.875227974280925,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,30,'2026-12-25 08:45:26.048030','tell',13,'complete',-0.1296,3,'{"heat":50,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,31,'2026-12-25 08:45:26.051001','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,32,'2026-12-25 08:45:26.057894','ask',15,'pending',NULL,7,'{"heat":90,"solvent":"DMF"}',-4.03824343318939071867e-01,-1.14064482969770981664e+01,1.05987996103392188016e+01,'Could be as good as 10.36, by a confidence width of 10.77.','{"tag":{"gap":21.53386425221335,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,33,'2026-12-25 08:45:26.057894','ask',16,'pending',NULL,29,'{"heat":40,"solvent":"water"}',5.95315071708591325716e-01,-5.5089353149963669054e+00,6.69956545841355,'Could be as good as 6.464, by a confidence width of 5.869.','{"tag":{"gap":15.636351270232616,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,34,'2026-12-25 08:45:26.057894','ask',17,'pending',NULL,35,'{"heat":100,"solvent":"water"}',4.94917624805393752129e-01,-5.60933273535003529275e+00,6.59916798496082357416e+00,'Could be as good as 6.363, by a confidence width of 5.869.','{"tag":{"gap":15.736748690586285,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,35,'2026-12-25 08:45:26.057894','ask',18,'pending',NULL,24,'{"heat":80,"solvent":"THF"}',1.22154999120853202665e-01,-6.16757205640843064742e+00,6.41188205465013627559e+00,'Could be as good as 6.176, by a confidence width of 6.054.','{"tag":{"gap":16.29498801164468,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,36,'2026-12-25 08:45:26.057894','ask',19,'pending',NULL,2,'{"heat":40,"solvent":"DMF"}',-4.05254600722296465242e-01,-6.53893818849447416852e+00,5.72842898704988190416e+00,'Could be as good as 5.493, by a confidence width of 5.898.','{"tag":{"gap":16.666354143730725,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,37,'2026-12-25 08:45:26.062063','fail',15,'failed',NULL,7,'{"heat":90,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(3,38,'2026-12-25 08:45:26.068029','fail',16,'failed',NULL,29,'{"heat":40,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(3,39,'2026-12-25 08:45:26.073466','cancel',17,'cancelled',NULL,35,'{"heat":100,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,40,'2026-12-25 08:45:26.075872','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,41,'2026-12-25 08:45:26.079967','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,0,'2026-12-25 08:45:26.093709','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(4,1,'2026-12-25 08:45:26.101378','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,2,'2026-12-25 08:45:26.104303','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,3,'2026-12-25 08:45:26.108095','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,4,'2026-12-25 08:45:26.111335','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,5,'2026-12-25 08:45:26.115017','ask',2,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,6,'2026-12-25 08:45:26.118130','tell',2,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,7,'2026-12-25 08:45:26.130416','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(4,8,'2026-12-25 08:45:26.136507','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,9,'2026-12-25 08:45:26.140544','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,10,'2026-12-25 08:45:26.144870','ask',4,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,11,'2026-12-25 08:45:26.147846','tell',4,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,12,'2026-12-25 08:45:26.153439','ask',5,'pending',NULL,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,13,'2026-12-25 08:45:26.157039','tell',5,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,14,'2026-12-25 08:45:26.164139','ask',6,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,15,'2026-12-25 08:45:26.167836','tell',6,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,16,'2026-12-25 08:45:26.171882','ask',7,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,17,'2026-12-25 08:45:26.175559','tell',7,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,18,'2026-12-25 08:45:26.181131','ask',8,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',-5.71640695988459235366e-01,-1.04669579668296020003e+00,-9.65855952939583262129e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,19,'2026-12-25 08:45:26.185386','tell',8,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,20,'2026-12-25 08:45:26.189012','ask',9,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-1.43350728394230575446e-01,-6.39108587137515393727e-01,3.52407130349054242834e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,21,'2026-12-25 08:45:26.196074','tell',9,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,22,'2026-12-25 08:45:26.202220','ask',10,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',-0.617119747393168,-1.11270100169704244663e+00,-1.21538493089293542226e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,23,'2026-12-25 08:45:26.204992','tell',10,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,24,'2026-12-25 08:45:26.207895','ask',11,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-6.83444280424735151058e-01,-1.15890149760520122512e+00,-2.07987063244269188011e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,25,'2026-12-25 08:45:26.211829','tell',11,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,26,'2026-12-25 08:45:26.216287','ask',12,'pending',NULL,27,'{"heat":20,"solvent":"water"}',-3.15471439579544377096e-02,-5.27128398261828334803e-01,4.64034110345919459383e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,27,'2026-12-25 08:45:26.225173','tell',12,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,28,'2026-12-25 08:45:26.230125','ask',13,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-7.28923331829444132168e-01,-1.2246811905727277292e+00,-2.33165473086160646154e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,29,'2026-12-25 08:45:26.238496','tell',13,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,30,'2026-12-25 08:45:26.241484','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,31,'2026-12-25 08:45:26.245604','ask',15,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-4.84836482705921500979e-01,-9.20709517060706694735e-01,-4.8963448351136362735e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,32,'2026-12-25 08:45:26.245604','ask',16,'pending',NULL,23,'{"heat":70,"solvent":"THF"}',-6.77642015650776641244e-01,-1.27946427003637586139e+00,-7.58197612651773100722e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,33,'2026-12-25 08:45:26.245604','ask',17,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-4.23515634428364151631e-02,-6.44173817828435746335e-01,5.59470690942762916009e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,34,'2026-12-25 08:45:26.245604','ask',18,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',-5.71640695988459235366e-01,-1.04669579668296020003e+00,-9.65855952939583262129e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,35,'2026-12-25 08:45:26.245604','ask',19,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-6.83444280424735151058e-01,-1.15890149760520122512e+00,-2.07987063244269188011e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,36,'2026-12-25 08:45:26.254686','fail',15,'failed',NULL,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(4,37,'2026-12-25 08:45:26.258047','fail',16,'failed',NULL,23,'{"heat":70,"solvent":"THF"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(4,38,'2026-12-25 08:45:26.260636','cancel',17,'cancelled',NULL,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,39,'2026-12-25 08:45:26.265771','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,40,'2026-12-25 08:45:26.270332','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,0,'2026-12-25 08:45:26.285488','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(5,1,'2026-12-25 08:45:26.303657','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',0.0,-1.74066836939685631868e+00,1.74066836939685631868e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":3.2097164356455887,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,2,'2026-12-25 08:45:26.307889','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,3,'2026-12-25 08:45:26.310941','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',-2.72897092853912094645e-02,-2.46152230479411704422e+00,2.40694288622333418814e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":4.596844887869327,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,4,'2026-12-25 08:45:26.314545','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,5,'2026-12-25 08:45:26.318653','ask',2,'pending',NULL,26,'{"heat":100,"solvent":"THF"}',-2.53412244104808219435e-02,-2.74393809368746,2.6932556448664981552e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":5.165573435405834,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,6,'2026-12-25 08:45:26.322279','tell',2,'complete',-0.2096,26,'{"heat":100,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,7,'2026-12-25 08:45:26.341377','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(5,8,'2026-12-25 08:45:26.355019','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-3.98145457192029469939e-02,-2.85817074609765064963e+00,2.77854165465924474176e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.3650920976087715,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,9,'2026-12-25 08:45:26.362247','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,10,'2026-12-25 08:45:26.366839','ask',4,'pending',NULL,27,'{"heat":20,"solvent":"water"}',-1.11463959799836420661e-01,-3.10431339010739826278e+00,2.88138547050772508839e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.714078557466999,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,11,'2026-12-25 08:45:26.371607','tell',4,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,12,'2026-12-25 08:45:26.376197','ask',5,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-1.17934087021194927702e-01,-3.25073274509479626104e+00,3.01486457105240601705e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.993977012999078,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,13,'2026-12-25 08:45:26.380966','tell',5,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,14,'2026-12-25 08:45:26.388603','ask',6,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',-1.12054009681568089717e-01,-3.35391027419239318163e+00,3.12980225482925700219e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":6.212092225873526,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,15,'2026-12-25 08:45:26.394538','tell',6,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,16,'2026-12-25 08:45:26.401509','ask',7,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-5.30962838451298629882e-02,-2.85364099169724738658e+00,2.74744842400698807693e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.3294691125561116,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,17,'2026-12-25 08:45:26.408087','tell',7,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,18,'2026-12-25 08:45:26.415436','ask',8,'pending',NULL,31,'{"heat":60,"solvent":"water"}',6.60879337957707146955e-01,-1.17736321334458216014e+00,2.49912188925999645405e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.4048647994564543,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,19,'2026-12-25 08:45:26.421538','tell',8,'complete',0.9744,31,'{"heat":60,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,20,'2026-12-25 08:45:26.428272','ask',9,'pending',NULL,34,'{"heat":90,"solvent":"water"}',5.60991856603941352332e-01,-1.36449892404198847017e+00,2.48648263724987117484e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.5793612581437357,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,21,'2026-12-25 08:45:26.431863','tell',9,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,22,'2026-12-25 08:45:26.435078','ask',10,'pending',NULL,30,'{"heat":50,"solvent":"water"}',7.00620796908916876333e-01,-9.99092126869197905136e-01,2.4003337206870316578e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.1278055444081057,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,23,'2026-12-25 08:45:26.437897','tell',10,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,24,'2026-12-25 08:45:26.441519','ask',11,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-6.94345951643293712862e-01,-3.83167614820734181435e+00,2.44298424492075438863e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":6.003040089979972,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,25,'2026-12-25 08:45:26.444525','tell',11,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,26,'2026-12-25 08:45:26.448019','ask',12,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',-3.50513346115171153805e-01,-3.17873792153548739847e+00,2.4777112293051453129e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.384828847692509,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,27,'2026-12-25 08:45:26.451144','tell',12,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,28,'2026-12-25 08:45:26.454828','ask',13,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-1.93584875515537491175e-01,-2.87730346601187703114e+00,2.49013371498080227084e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.095816877844555,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,29,'2026-12-25 08:45:26.457970','tell',13,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,30,'2026-12-25 08:45:26.461245','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,31,'2026-12-25 08:45:26.465787','ask',15,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.27232696401924094686e-01,-7.79084185196059264555e-01,2.43354957799990767597e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.941013460047843,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,32,'2026-12-25 08:45:26.465787','ask',16,'pending',NULL,30,'{"heat":50,"solvent":"water"}',7.66920810965849408802e-01,-8.01265991534206634128e-01,2.33510761346590545173e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.96319526638599,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,33,'2026-12-25 08:45:26.465787','ask',17,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.27232696401924094686e-01,-7.79084185196059264555e-01,2.43354957799990767597e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.941013460047843,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,34,'2026-12-25 08:45:26.465787','ask',18,'pending',NULL,27,'{"heat":20,"solvent":"water"}',2.04106404028158244789e-01,-1.78224254058844144843e+00,2.19045534864475799352e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.944171815440225,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,35,'2026-12-25 08:45:26.465787','ask',19,'pending',NULL,31,'{"heat":60,"solvent":"water"}',8.77166122187196806159e-01,-5.97352407992231104749e-01,2.35168465236662482809e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.7592816828440148,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,36,'2026-12-25 08:45:26.470164','fail',15,'failed',NULL,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(5,37,'2026-12-25 08:45:26.473160','fail',16,'failed',NULL,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(5,38,'2026-12-25 08:45:26.475900','cancel',17,'cancelled',NULL,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,39,'2026-12-25 08:45:26.478517','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,40,'2026-12-25 08:45:26.481285','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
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
CREATE TABLE askew_logs (
	bandit_id INTEGER NOT NULL,
	fingerprint TEXT NOT NULL,
	PRIMARY KEY (bandit_id, fingerprint),
	FOREIGN KEY(bandit_id) REFERENCES askew_bandits (id)
);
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
INSERT INTO "askew_studies" VALUES(1,'plate','2026-12-25 08:45:25.017649','{"format":1,"askew":"0.1.0","outcomes":[{"name":"yield","goal":"max","noise":0.05}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":0}');
INSERT INTO "askew_studies" VALUES(2,'ranges','2026-12-25 08:45:25.436793','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"min","noise":null}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":3}');
INSERT INTO "askew_studies" VALUES(3,'estimated','2026-12-25 08:45:25.920547','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"ec-gp-ucb","policy_options":{},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(4,'phased','2026-12-25 08:45:26.091908','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"phased","policy_options":{"norm_bound":1.0,"noise":0.05,"ridge":0.25,"lengthscale":null,"first_episode":8,"kernel":{"kind":"matern","nu":2.5,"lengthscale":1.0,"categorical":[]}},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(5,'balancing','2026-12-25 08:45:26.282478','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"balancing","policy_options":{"norm_bound":1.0,"noise":0.05,"ridge":0.25,"lengthscale":0.5,"horizon":200,"reward_range":2.0},"repeats":true,"seed":0}');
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
