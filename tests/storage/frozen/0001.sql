BEGIN TRANSACTION;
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
INSERT INTO "askew_events" VALUES(1,0,'2026-12-25 07:30:38.930837','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(1,1,'2026-12-25 07:30:38.981180','ask',0,'pending',NULL,19,'{"heat":30,"solvent":"THF"}',NULL,NULL,NULL,'spreads the first runs out',NULL);
INSERT INTO "askew_events" VALUES(1,2,'2026-12-25 07:30:39.020573','tell',0,'complete',-0.3776,19,'{"heat":30,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,3,'2026-12-25 07:30:39.058179','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'spreads the first runs out',NULL);
INSERT INTO "askew_events" VALUES(1,4,'2026-12-25 07:30:39.100678','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,5,'2026-12-25 07:30:39.134425','ask',2,'pending',NULL,14,'{"heat":70,"solvent":"EtOH"}',-8.88151128130840739061e-02,-3.17674592128150967695e-01,1.40044366501982847639e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,6,'2026-12-25 07:30:39.178995','tell',2,'complete',3.98400000000000031885e-01,14,'{"heat":70,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,7,'2026-12-25 07:30:39.229330','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(1,8,'2026-12-25 07:30:39.255191','ask',3,'pending',NULL,31,'{"heat":60,"solvent":"water"}',-1.02226579130863526323e-02,-5.11128354295757092451e-01,5.17787355465787468844e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,9,'2026-12-25 07:30:39.280646','tell',3,'complete',0.9744,31,'{"heat":60,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,10,'2026-12-25 07:30:39.290138','ask',4,'pending',NULL,34,'{"heat":90,"solvent":"water"}',7.58007787172268576725e-01,1.60627397048667547307e-01,1.32088766253839251518e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,11,'2026-12-25 07:30:39.316591','tell',4,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,12,'2026-12-25 07:30:39.358907','ask',5,'pending',NULL,27,'{"heat":20,"solvent":"water"}',8.55483423371366735743e-01,3.94623106467075490666e-01,1.35319201593349069945e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,13,'2026-12-25 07:30:39.380638','tell',5,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,14,'2026-12-25 07:30:39.415073','ask',6,'pending',NULL,32,'{"heat":70,"solvent":"water"}',0.96493654679957,6.6818073182280657285e-01,1.23521655810737285285e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,15,'2026-12-25 07:30:39.444578','tell',6,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,16,'2026-12-25 07:30:39.482927','ask',7,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',3.91467879190150969126e-01,-4.09096245623464527252e-01,1.20413857112888722511e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,17,'2026-12-25 07:30:39.508482','tell',7,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,18,'2026-12-25 07:30:39.538726','ask',8,'pending',NULL,37,'{"heat":120,"solvent":"water"}',5.0493471770843789681e-01,-1.32633080265307179423e-01,1.18284917725916338682e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,19,'2026-12-25 07:30:39.553134','tell',8,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,20,'2026-12-25 07:30:39.589395','ask',9,'pending',NULL,33,'{"heat":80,"solvent":"water"}',9.51897681899070424726e-01,6.54697363253768482849e-01,1.2439883681263408377e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,21,'2026-12-25 07:30:39.608426','tell',9,'complete',0.9424,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,22,'2026-12-25 07:30:39.640031','ask',10,'pending',NULL,30,'{"heat":50,"solvent":"water"}',7.91340894091812296906e-01,4.91790206091384518582e-01,1.10583634970794797425e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,23,'2026-12-25 07:30:39.660627','tell',10,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,24,'2026-12-25 07:30:39.690617','ask',11,'pending',NULL,2,'{"heat":40,"solvent":"DMF"}',3.05181519211903395927e-02,-1.03886695743552448512e+00,8.86692026634553376318e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,25,'2026-12-25 07:30:39.723912','tell',11,'complete',-3.13600000000000045385e-01,2,'{"heat":40,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,26,'2026-12-25 07:30:39.762130','ask',12,'pending',NULL,29,'{"heat":40,"solvent":"water"}',6.43610116238660712184e-01,4.25237472808450478467e-01,0.861982759668871,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,27,'2026-12-25 07:30:39.788624','tell',12,'complete',6.86399999999999899102e-01,29,'{"heat":40,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,28,'2026-12-25 07:30:39.826860','ask',13,'pending',NULL,35,'{"heat":100,"solvent":"water"}',0.569216873480493,4.15269999955335866737e-01,0.72316374700565,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,29,'2026-12-25 07:30:39.848629','tell',13,'complete',0.5904,35,'{"heat":100,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,30,'2026-12-25 07:30:39.868691','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,31,'2026-12-25 07:30:39.907389','ask',15,'pending',NULL,25,'{"heat":90,"solvent":"THF"}',-2.52916150026808242423e-02,-0.833780410762831,8.044019089442164816e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,32,'2026-12-25 07:30:39.907389','ask',16,'pending',NULL,28,'{"heat":30,"solvent":"water"}',4.98887956740820204259e-01,1.11822610901663510585e-01,6.68903212229242094544e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,33,'2026-12-25 07:30:39.907389','ask',17,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-1.53928692390732091421e-01,-1.16842161676802080982e+00,7.41048831326342249958e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,34,'2026-12-25 07:30:39.907389','ask',18,'pending',NULL,23,'{"heat":70,"solvent":"THF"}',-1.55935580655629096868e-02,-5.85818186561702147763e-01,7.3732259583304415873e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,35,'2026-12-25 07:30:39.907389','ask',19,'pending',NULL,36,'{"heat":110,"solvent":"water"}',2.65211528719633216066e-01,-4.7565028533840057745e-02,5.36106810698483648991e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(1,36,'2026-12-25 07:30:39.940591','fail',15,'failed',NULL,25,'{"heat":90,"solvent":"THF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(1,37,'2026-12-25 07:30:39.956690','fail',16,'failed',NULL,28,'{"heat":30,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(1,38,'2026-12-25 07:30:39.984489','cancel',17,'cancelled',NULL,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,39,'2026-12-25 07:30:40.008803','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(1,40,'2026-12-25 07:30:40.031437','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,0,'2026-12-25 07:30:40.128939','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"box","factors":[{"name":"heat","kind":"real","low":20.0,"high":100.0,"log":false,"step":null},{"name":"solvent","kind":"choice","levels":["DMF","EtOH","THF"],"numeric":false}],"constraints":[]}');
INSERT INTO "askew_events" VALUES(2,1,'2026-12-25 07:30:40.223230','ask',0,'pending',NULL,NULL,'{"heat":90.11,"solvent":"THF"}',NULL,NULL,NULL,'spreads the first runs out',NULL);
INSERT INTO "askew_events" VALUES(2,2,'2026-12-25 07:30:40.268517','tell',0,'complete',4.4591600000000175541e-03,NULL,'{"heat":90.11,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,3,'2026-12-25 07:30:40.316511','ask',1,'pending',NULL,NULL,'{"heat":20.0,"solvent":"DMF"}',NULL,NULL,NULL,'spreads the first runs out',NULL);
INSERT INTO "askew_events" VALUES(2,4,'2026-12-25 07:30:40.340550','tell',1,'complete',-0.9216,NULL,'{"heat":20.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,5,'2026-12-25 07:30:40.390375','ask',2,'pending',NULL,NULL,'{"heat":52.21,"solvent":"DMF"}',-7.05229416500080530383e-01,-1.30017915429411967664e+00,-1.10279678706041703306e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,6,'2026-12-25 07:30:40.416480','tell',2,'complete',-9.97296399999999805263e-02,NULL,'{"heat":52.21,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,7,'2026-12-25 07:30:40.434059','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"box","factors":[{"name":"heat","kind":"real","low":20.0,"high":120.0,"log":false,"step":null},{"name":"solvent","kind":"choice","levels":["water","DMF","THF"],"numeric":false}],"constraints":[]}');
INSERT INTO "askew_events" VALUES(2,8,'2026-12-25 07:30:40.459231','ask',3,'pending',NULL,NULL,'{"heat":20.0,"solvent":"water"}',-1.51449465868490840136e-01,-1.09783681102924379757e+00,1.36789175552962910531e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,9,'2026-12-25 07:30:40.484614','tell',3,'complete',7.84000000000000252242e-02,NULL,'{"heat":20.0,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,10,'2026-12-25 07:30:40.510666','ask',4,'pending',NULL,NULL,'{"heat":20.07,"solvent":"DMF"}',-0.866899302602173,-1.0303093136348431269e+00,-6.39771845783026815723e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,11,'2026-12-25 07:30:40.521417','tell',4,'complete',-0.91891396,NULL,'{"heat":20.07,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,12,'2026-12-25 07:30:40.558539','ask',5,'pending',NULL,NULL,'{"heat":120.0,"solvent":"water"}',-7.84169618520883793255e-02,-1.07525746618955686528e+00,2.03424142354377640584e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,13,'2026-12-25 07:30:40.592597','tell',5,'complete',-8.16000000000001168842e-02,NULL,'{"heat":120.0,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,14,'2026-12-25 07:30:40.638590','ask',6,'pending',NULL,NULL,'{"heat":26.49,"solvent":"DMF"}',-7.99588766674045214877e-01,-1.01523313370104872888e+00,-5.12057737990704753272e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,15,'2026-12-25 07:30:40.657188','tell',6,'complete',-0.68923204,NULL,'{"heat":26.49,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,16,'2026-12-25 07:30:40.703616','ask',7,'pending',NULL,NULL,'{"heat":20.04,"solvent":"DMF"}',-8.91188541179759541321e-01,-9.98458718962496161175e-01,-7.12983502013285419529e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,17,'2026-12-25 07:30:40.733847','tell',7,'complete',-9.20064640000000100172e-01,NULL,'{"heat":20.04,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,18,'2026-12-25 07:30:40.787082','ask',8,'pending',NULL,NULL,'{"heat":120.0,"solvent":"DMF"}',-1.58181995271098746469e-01,-1.05881110096350083971e+00,1.12665542100735038832e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,19,'2026-12-25 07:30:40.812563','tell',8,'complete',-1.08160000000000011688e+00,NULL,'{"heat":120.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,20,'2026-12-25 07:30:40.872350','ask',9,'pending',NULL,NULL,'{"heat":108.45,"solvent":"DMF"}',-9.63924920059099132885e-01,-1.33981130711764429008e+00,-4.67929244499857954764e-01,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,21,'2026-12-25 07:30:40.900527','tell',9,'complete',-6.54481000000000090466e-01,NULL,'{"heat":108.45,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,22,'2026-12-25 07:30:40.978176','ask',10,'pending',NULL,NULL,'{"heat":119.97,"solvent":"DMF"}',-1.07196070408380839111e+00,-1.166826062549356946e+00,-1.00009751106662925224e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,23,'2026-12-25 07:30:41.010961','tell',10,'complete',-1.0803523599999997895e+00,NULL,'{"heat":119.97,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,24,'2026-12-25 07:30:41.100769','ask',11,'pending',NULL,NULL,'{"heat":119.92,"solvent":"DMF"}',-1.07601899218684082804e+00,-1.144103128872913544e+00,-1.0214579605184883615e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,25,'2026-12-25 07:30:41.132685','tell',11,'complete',-1.078274559999999882e+00,NULL,'{"heat":119.92,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,26,'2026-12-25 07:30:41.209234','ask',12,'pending',NULL,NULL,'{"heat":119.99,"solvent":"DMF"}',-1.07925093845474173726e+00,-1.12949022900986539852e+00,-1.0503069915716181093e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,27,'2026-12-25 07:30:41.252547','tell',12,'complete',-1.08118403999999967979e+00,NULL,'{"heat":119.99,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,28,'2026-12-25 07:30:41.320898','ask',13,'pending',NULL,NULL,'{"heat":119.94,"solvent":"DMF"}',-1.079372040732446969e+00,-1.11208937303436217192e+00,-1.06673934088260713437e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,29,'2026-12-25 07:30:41.364549','tell',13,'complete',-1.07910544,NULL,'{"heat":119.94,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,30,'2026-12-25 07:30:41.384982','add',14,'complete',-0.25,NULL,'{"heat":33.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,31,'2026-12-25 07:30:41.581095','ask',15,'pending',NULL,NULL,'{"heat":119.98,"solvent":"DMF"}',-1.07981516642605201994e+00,-1.12453549994282941959e+00,-1.06276100123826244825e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,32,'2026-12-25 07:30:41.581095','ask',16,'pending',NULL,NULL,'{"heat":119.89,"solvent":"DMF"}',-1.07882689538251375083e+00,-1.12182412662831110239e+00,-1.06174871619543664813e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,33,'2026-12-25 07:30:41.581095','ask',17,'pending',NULL,NULL,'{"heat":119.9,"solvent":"DMF"}',-1.0789379895156849809e+00,-1.12211326766630503648e+00,-1.06186807602381572124e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,34,'2026-12-25 07:30:41.581095','ask',18,'pending',NULL,NULL,'{"heat":119.96,"solvent":"DMF"}',-1.07959781574434354745e+00,-1.12391157174935685247e+00,-1.06254819007065193225e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,35,'2026-12-25 07:30:41.581095','ask',19,'pending',NULL,NULL,'{"heat":119.93,"solvent":"DMF"}',-1.0792693517847429252e+00,-1.12299871918607530041e+00,-1.06221590373060670309e+00,'could be the best',NULL);
INSERT INTO "askew_events" VALUES(2,36,'2026-12-25 07:30:41.624902','fail',15,'failed',NULL,NULL,'{"heat":119.98,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(2,37,'2026-12-25 07:30:41.656500','fail',16,'failed',NULL,NULL,'{"heat":119.89,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(2,38,'2026-12-25 07:30:41.684487','cancel',17,'cancelled',NULL,NULL,'{"heat":119.9,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,39,'2026-12-25 07:30:41.716889','tell',18,'complete',0.5,NULL,'{"heat":62.0,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(2,40,'2026-12-25 07:30:41.748788','correct',14,'complete',-0.125,NULL,'{"heat":33.0,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,0,'2026-12-25 07:30:41.849536','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(3,1,'2026-12-25 07:30:41.895126','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":6.895493661361633,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,2,'2026-12-25 07:30:41.940737','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,3,'2026-12-25 07:30:41.973252','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":8.512521228349078,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,4,'2026-12-25 07:30:42.012676','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,5,'2026-12-25 07:30:42.041860','ask',2,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":9.806895121158917,"revision":0}}');
INSERT INTO "askew_events" VALUES(3,6,'2026-12-25 07:30:42.067679','tell',2,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,7,'2026-12-25 07:30:42.109822','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(3,8,'2026-12-25 07:30:42.138199','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":10.867795625591006,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,9,'2026-12-25 07:30:42.157432','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,10,'2026-12-25 07:30:42.185235','ask',4,'pending',NULL,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":11.795235827755395,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,11,'2026-12-25 07:30:42.204615','tell',4,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,12,'2026-12-25 07:30:42.225001','ask',5,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":12.663369419820153,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,13,'2026-12-25 07:30:42.244411','tell',5,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,14,'2026-12-25 07:30:42.264807','ask',6,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":12.828083235661717,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,15,'2026-12-25 07:30:42.285005','tell',6,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,16,'2026-12-25 07:30:42.293356','ask',7,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,'Spreading out, until there are results to estimate the constants from.','{"tag":{"gap":11.818994793537431,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,17,'2026-12-25 07:30:42.312905','tell',7,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,18,'2026-12-25 07:30:42.358619','note',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"constants":{"lengthscale":0.21213203435596426,"norm_bound":1.358831015975709,"noise":0.0868492447336952,"epsilon":0.0,"offset":-0.43060000000000004},"results":8,"revision":1}');
INSERT INTO "askew_events" VALUES(3,19,'2026-12-25 07:30:42.358619','ask',8,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-3.62040019287287684335e-01,-1.14952701413335951481e+01,1.0771190102759021556e+01,'Could be as good as 10.54, by a confidence width of 10.9.','{"tag":{"gap":21.794659880437578,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,20,'2026-12-25 07:30:42.388593','tell',8,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,21,'2026-12-25 07:30:42.398378','ask',9,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-5.18596716472070506931e-01,-1.21624820140647287307e+01,1.11252885811205892707e+01,'Could be as good as 10.89, by a confidence width of 11.4.','{"tag":{"gap":22.81597023153028,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,22,'2026-12-25 07:30:42.428570','tell',9,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,23,'2026-12-25 07:30:42.449131','ask',10,'pending',NULL,25,'{"heat":90,"solvent":"THF"}',-3.68843686038344165112e-01,-1.13474177317690223527e+01,1.06097303596923335793e+01,'Could be as good as 10.37, by a confidence width of 10.7.','{"tag":{"gap":21.485347727806317,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,24,'2026-12-25 07:30:42.464546','tell',10,'complete',6.40000000000001678657e-03,25,'{"heat":90,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,25,'2026-12-25 07:30:42.488921','ask',11,'pending',NULL,30,'{"heat":50,"solvent":"water"}',4.64816252453238931696e-01,-9.51274163816376194802e+00,1.04423741430702410326e+01,'Could be as good as 10.21, by a confidence width of 9.74.','{"tag":{"gap":19.483315417578964,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,26,'2026-12-25 07:30:42.508450','tell',11,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,27,'2026-12-25 07:30:42.529057','ask',12,'pending',NULL,34,'{"heat":90,"solvent":"water"}',3.31627309779257417599e-01,-9.74171189960889,1.04049665191674041149e+01,'Could be as good as 10.17, by a confidence width of 9.84.','{"tag":{"gap":19.674878055121255,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,28,'2026-12-25 07:30:42.552535','tell',12,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,29,'2026-12-25 07:30:42.581083','ask',13,'pending',NULL,3,'{"heat":50,"solvent":"DMF"}',-3.1713558441718953107e-01,-1.0926091847591706596e+01,1.02918206787573289777e+01,'Could be as good as 10.06, by a confidence width of 10.4.','{"tag":{"gap":20.746112162693997,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,30,'2026-12-25 07:30:42.592503','tell',13,'complete',-0.1296,3,'{"heat":50,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,31,'2026-12-25 07:30:42.616775','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,32,'2026-12-25 07:30:42.642304','ask',15,'pending',NULL,7,'{"heat":90,"solvent":"DMF"}',-4.04447447579396379691e-01,-1.13291485724388589777e+01,1.05202536772800652191e+01,'Could be as good as 10.28, by a confidence width of 10.7.','{"tag":{"gap":21.377601886063886,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,33,'2026-12-25 07:30:42.642304','ask',16,'pending',NULL,29,'{"heat":40,"solvent":"water"}',5.9707403789887547596e-01,-5.42839331575851602451e+00,6.62254139155626653234e+00,'Could be as good as 6.387, by a confidence width of 5.79.','{"tag":{"gap":15.476846629383541,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,34,'2026-12-25 07:30:42.642304','ask',17,'pending',NULL,35,'{"heat":100,"solvent":"water"}',4.96446516959221872955e-01,-5.5290208082424427971e+00,6.52191384216088643199e+00,'Could be as good as 6.286, by a confidence width of 5.79.','{"tag":{"gap":15.577474121867471,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,35,'2026-12-25 07:30:42.642304','ask',18,'pending',NULL,24,'{"heat":80,"solvent":"THF"}',0.123639266241588,-6.08753302329132939263e+00,6.33481155577450483207e+00,'Could be as good as 6.099, by a confidence width of 5.98.','{"tag":{"gap":16.135986336916357,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,36,'2026-12-25 07:30:42.642304','ask',19,'pending',NULL,2,'{"heat":40,"solvent":"DMF"}',-4.05444066391950630467e-01,-6.46117312805928634134e+00,5.65028499527538485835e+00,'Could be as good as 5.414, by a confidence width of 5.82.','{"tag":{"gap":16.50962644168431,"revision":1}}');
INSERT INTO "askew_events" VALUES(3,37,'2026-12-25 07:30:42.672534','fail',15,'failed',NULL,7,'{"heat":90,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(3,38,'2026-12-25 07:30:42.700546','fail',16,'failed',NULL,29,'{"heat":40,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(3,39,'2026-12-25 07:30:42.724453','cancel',17,'cancelled',NULL,35,'{"heat":100,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,40,'2026-12-25 07:30:42.744745','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(3,41,'2026-12-25 07:30:42.776565','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,0,'2026-12-25 07:30:42.818521','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(4,1,'2026-12-25 07:30:42.856458','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,2,'2026-12-25 07:30:42.880502','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,3,'2026-12-25 07:30:42.905637','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,4,'2026-12-25 07:30:42.940667','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,5,'2026-12-25 07:30:42.961741','ask',2,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,'Episode 1: the least certain of 27 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,6,'2026-12-25 07:30:42.978384','tell',2,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,7,'2026-12-25 07:30:43.032703','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(4,8,'2026-12-25 07:30:43.050036','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,9,'2026-12-25 07:30:43.064716','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,10,'2026-12-25 07:30:43.078092','ask',4,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,11,'2026-12-25 07:30:43.100533','tell',4,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,12,'2026-12-25 07:30:43.121424','ask',5,'pending',NULL,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,13,'2026-12-25 07:30:43.140516','tell',5,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,14,'2026-12-25 07:30:43.146145','ask',6,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,15,'2026-12-25 07:30:43.172604','tell',6,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,16,'2026-12-25 07:30:43.193984','ask',7,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,'Episode 1: the least certain of 33 active designs.','{"tag":{"episode":1}}');
INSERT INTO "askew_events" VALUES(4,17,'2026-12-25 07:30:43.216572','tell',7,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,18,'2026-12-25 07:30:43.242436','ask',8,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',-5.71640695988459235366e-01,-1.04669579668296020003e+00,-9.65855952939583262129e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,19,'2026-12-25 07:30:43.270553','tell',8,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,20,'2026-12-25 07:30:43.297534','ask',9,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-1.43350728394230575446e-01,-6.39108587137515393727e-01,3.52407130349054242834e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,21,'2026-12-25 07:30:43.328458','tell',9,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,22,'2026-12-25 07:30:43.349628','ask',10,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',-0.617119747393168,-1.11270100169704244663e+00,-1.21538493089293542226e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,23,'2026-12-25 07:30:43.376522','tell',10,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,24,'2026-12-25 07:30:43.397440','ask',11,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-6.83444280424735151058e-01,-1.15890149760520122512e+00,-2.07987063244269188011e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,25,'2026-12-25 07:30:43.421012','tell',11,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,26,'2026-12-25 07:30:43.449517','ask',12,'pending',NULL,27,'{"heat":20,"solvent":"water"}',-3.15471439579544377096e-02,-5.27128398261828334803e-01,4.64034110345919459383e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,27,'2026-12-25 07:30:43.468457','tell',12,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,28,'2026-12-25 07:30:43.496022','ask',13,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-7.28923331829444132168e-01,-1.2246811905727277292e+00,-2.33165473086160646154e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,29,'2026-12-25 07:30:43.521098','tell',13,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,30,'2026-12-25 07:30:43.545134','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,31,'2026-12-25 07:30:43.572940','ask',15,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-4.84836482705921500979e-01,-9.20709517060706694735e-01,-4.8963448351136362735e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,32,'2026-12-25 07:30:43.572940','ask',16,'pending',NULL,23,'{"heat":70,"solvent":"THF"}',-6.77642015650776641244e-01,-1.27946427003637586139e+00,-7.58197612651773100722e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,33,'2026-12-25 07:30:43.572940','ask',17,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-4.23515634428364151631e-02,-6.44173817828435746335e-01,5.59470690942762916009e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,34,'2026-12-25 07:30:43.572940','ask',18,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',-5.71640695988459235366e-01,-1.04669579668296020003e+00,-9.65855952939583262129e-02,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,35,'2026-12-25 07:30:43.572940','ask',19,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-6.83444280424735151058e-01,-1.15890149760520122512e+00,-2.07987063244269188011e-01,'Episode 2: the least certain of 33 active designs.','{"tag":{"episode":2}}');
INSERT INTO "askew_events" VALUES(4,36,'2026-12-25 07:30:43.600605','fail',15,'failed',NULL,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(4,37,'2026-12-25 07:30:43.628613','fail',16,'failed',NULL,23,'{"heat":70,"solvent":"THF"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(4,38,'2026-12-25 07:30:43.648416','cancel',17,'cancelled',NULL,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,39,'2026-12-25 07:30:43.671670','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(4,40,'2026-12-25 07:30:43.692470','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,0,'2026-12-25 07:30:43.723289','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":27,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[]}');
INSERT INTO "askew_events" VALUES(5,1,'2026-12-25 07:30:43.754469','ask',0,'pending',NULL,0,'{"heat":20,"solvent":"DMF"}',0.0,-1.74066836939685631868e+00,1.74066836939685631868e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":3.2097164356455887,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,2,'2026-12-25 07:30:43.784536','tell',0,'complete',-0.9216,0,'{"heat":20,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,3,'2026-12-25 07:30:43.805041','ask',1,'pending',NULL,17,'{"heat":100,"solvent":"EtOH"}',-2.72897092853912094645e-02,-2.46152230479411704422e+00,2.40694288622333418814e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":4.596844887869327,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,4,'2026-12-25 07:30:43.821736','tell',1,'complete',-9.59999999999999742428e-03,17,'{"heat":100,"solvent":"EtOH"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,5,'2026-12-25 07:30:43.837449','ask',2,'pending',NULL,26,'{"heat":100,"solvent":"THF"}',-2.53412244104808219435e-02,-2.74393809368746,2.6932556448664981552e+00,'The choice of learner 1 of 1, which allows for a model error of 0.333.','{"tag":{"learner":0,"gap":5.165573435405834,"revision":0}}');
INSERT INTO "askew_events" VALUES(5,6,'2026-12-25 07:30:43.856806','tell',2,'complete',-0.2096,26,'{"heat":100,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,7,'2026-12-25 07:30:43.898690','space',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"format":1,"type":"pool","rows":42,"columns":[{"name":"well","kind":"id","log":false},{"name":"heat","kind":"numeric","log":false},{"name":"solvent","kind":"categorical","log":false}],"withdrawn":[9,10,11,12,13,14,15,16,17]}');
INSERT INTO "askew_events" VALUES(5,8,'2026-12-25 07:30:43.937474','ask',3,'pending',NULL,37,'{"heat":120,"solvent":"water"}',-3.98145457192029469939e-02,-2.8581707460976515378e+00,2.77854165465924562994e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.365092097608773,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,9,'2026-12-25 07:30:43.960428','tell',3,'complete',-8.16000000000001168842e-02,37,'{"heat":120,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,10,'2026-12-25 07:30:43.985046','ask',4,'pending',NULL,27,'{"heat":20,"solvent":"water"}',-1.11463959799836420661e-01,-3.10431339010739915096e+00,2.88138547050772597657e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.714078557467001,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,11,'2026-12-25 07:30:44.012562','tell',4,'complete',7.84000000000000252242e-02,27,'{"heat":20,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,12,'2026-12-25 07:30:44.036941','ask',5,'pending',NULL,39,'{"heat":120,"solvent":"DMF"}',-1.17934087021194927702e-01,-3.25073274509479714922e+00,3.01486457105240690523e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.99397701299908,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,13,'2026-12-25 07:30:44.056429','tell',5,'complete',-1.08160000000000011688e+00,39,'{"heat":120,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,14,'2026-12-25 07:30:44.080948','ask',6,'pending',NULL,18,'{"heat":20,"solvent":"THF"}',-1.12054009681568089717e-01,-3.35391027419239406981e+00,3.12980225482925789037e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":6.212092225873528,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,15,'2026-12-25 07:30:44.104441','tell',6,'complete',-0.7216,18,'{"heat":20,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,16,'2026-12-25 07:30:44.125494','ask',7,'pending',NULL,32,'{"heat":70,"solvent":"water"}',-5.30962838451298629882e-02,-2.85364099169724783067e+00,2.74744842400698852102e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.329469112556112,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,17,'2026-12-25 07:30:44.152552','tell',7,'complete',0.9984,32,'{"heat":70,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,18,'2026-12-25 07:30:44.175390','ask',8,'pending',NULL,31,'{"heat":60,"solvent":"water"}',6.60879337957707480022e-01,-1.17736321334458127196e+00,2.49912188925999645405e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.404864799456454,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,19,'2026-12-25 07:30:44.204439','tell',8,'complete',0.9744,31,'{"heat":60,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,20,'2026-12-25 07:30:44.225542','ask',9,'pending',NULL,34,'{"heat":90,"solvent":"water"}',5.6099185660394124131e-01,-1.36449892404198935835e+00,2.48648263724987206302e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.579361258143738,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,21,'2026-12-25 07:30:44.252350','tell',9,'complete',0.8064,34,'{"heat":90,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,22,'2026-12-25 07:30:44.274028','ask',10,'pending',NULL,30,'{"heat":50,"solvent":"water"}',7.00620796908916654288e-01,-0.999092126869199,2.40033372068703254598e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.1278055444081074,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,23,'2026-12-25 07:30:44.300483','tell',10,'complete',8.70400000000000062527e-01,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,24,'2026-12-25 07:30:44.321035','ask',11,'pending',NULL,5,'{"heat":70,"solvent":"DMF"}',-6.94345951643293712862e-01,-3.83167614820734270253e+00,2.4429842449207552768e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":6.003040089979974,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,25,'2026-12-25 07:30:44.336535','tell',11,'complete',-0.0016,5,'{"heat":70,"solvent":"DMF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,26,'2026-12-25 07:30:44.361098','ask',12,'pending',NULL,22,'{"heat":60,"solvent":"THF"}',-3.50513346115171098293e-01,-3.17873792153548828665e+00,2.47771122930514620108e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.384828847692511,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,27,'2026-12-25 07:30:44.380447','tell',12,'complete',0.1744,22,'{"heat":60,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,28,'2026-12-25 07:30:44.401003','ask',13,'pending',NULL,41,'{"heat":120,"solvent":"THF"}',-1.9358487551553751893e-01,-2.87730346601187747523e+00,2.49013371498080271493e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":5.095816877844556,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,29,'2026-12-25 07:30:44.420430','tell',13,'complete',-8.81600000000000161293e-01,41,'{"heat":120,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,30,'2026-12-25 07:30:44.440560','add',14,'complete',-0.25,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,31,'2026-12-25 07:30:44.473607','ask',15,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.27232696401923872642e-01,-7.79084185196060152733e-01,2.43354957799990767597e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.941013460047844,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,32,'2026-12-25 07:30:44.473607','ask',16,'pending',NULL,30,'{"heat":50,"solvent":"water"}',7.66920810965849186757e-01,-8.01265991534207744351e-01,2.33510761346590633991e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.9631952663859917,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,33,'2026-12-25 07:30:44.473607','ask',17,'pending',NULL,33,'{"heat":80,"solvent":"water"}',8.27232696401923872642e-01,-7.79084185196060152733e-01,2.43354957799990767597e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.941013460047844,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,34,'2026-12-25 07:30:44.473607','ask',18,'pending',NULL,27,'{"heat":20,"solvent":"water"}',2.04106404028158300301e-01,-1.78224254058844189252e+00,2.19045534864475843761e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":3.944171815440226,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,35,'2026-12-25 07:30:44.473607','ask',19,'pending',NULL,31,'{"heat":60,"solvent":"water"}',8.77166122187196806159e-01,-5.97352407992230882705e-01,2.351684652366624384e+00,'The choice of learner 1 of 1, which allows for a model error of 0.306.','{"tag":{"learner":0,"gap":2.7592816828440148,"revision":1}}');
INSERT INTO "askew_events" VALUES(5,36,'2026-12-25 07:30:44.500395','fail',15,'failed',NULL,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":false,"error":"boiled dry"}');
INSERT INTO "askew_events" VALUES(5,37,'2026-12-25 07:30:44.516368','fail',16,'failed',NULL,30,'{"heat":50,"solvent":"water"}',NULL,NULL,NULL,NULL,'{"retry":true,"error":""}');
INSERT INTO "askew_events" VALUES(5,38,'2026-12-25 07:30:44.532366','cancel',17,'cancelled',NULL,33,'{"heat":80,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,39,'2026-12-25 07:30:44.548565','tell',18,'complete',0.5,NULL,'{"heat":62,"solvent":"water"}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "askew_events" VALUES(5,40,'2026-12-25 07:30:44.571175','correct',14,'complete',-0.125,NULL,'{"heat":33,"solvent":"THF"}',NULL,NULL,NULL,NULL,NULL);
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
CREATE TABLE askew_studies (
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	settings JSON NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (name)
);
INSERT INTO "askew_studies" VALUES(1,'plate','2026-12-25 07:30:38.918672','{"format":1,"askew":"0.1.0","outcomes":[{"name":"yield","goal":"max","noise":0.05}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":0}');
INSERT INTO "askew_studies" VALUES(2,'ranges','2026-12-25 07:30:40.123268','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"min","noise":null}],"aim":"best","policy":"auto","policy_options":{},"repeats":false,"seed":3}');
INSERT INTO "askew_studies" VALUES(3,'estimated','2026-12-25 07:30:41.837900','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"ec-gp-ucb","policy_options":{},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(4,'phased','2026-12-25 07:30:42.811378','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"phased","policy_options":{"norm_bound":1.0,"noise":0.05,"ridge":0.25,"lengthscale":null,"first_episode":8,"kernel":{"kind":"matern","nu":2.5,"lengthscale":1.0,"categorical":[]}},"repeats":true,"seed":0}');
INSERT INTO "askew_studies" VALUES(5,'balancing','2026-12-25 07:30:43.720921','{"format":1,"askew":"0.1.0","outcomes":[{"name":"value","goal":"max","noise":null}],"aim":"best","policy":"balancing","policy_options":{"norm_bound":1.0,"noise":0.05,"ridge":0.25,"lengthscale":0.5,"horizon":200,"reward_range":2.0},"repeats":true,"seed":0}');
CREATE TABLE askew_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT askew_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "askew_version" VALUES('0001');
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
