SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.askew_bandit_counts (
    bandit_id integer NOT NULL,
    decisions bigint NOT NULL,
    rewarded bigint NOT NULL,
    expired bigint NOT NULL,
    learned bigint NOT NULL,
    swept bigint NOT NULL,
    pruned bigint NOT NULL
);
CREATE TABLE public.askew_bandits (
    id integer NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    settings json NOT NULL,
    actions json NOT NULL
);
CREATE SEQUENCE public.askew_bandits_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.askew_bandits_id_seq OWNED BY public.askew_bandits.id;
CREATE TABLE public.askew_decisions (
    bandit_id integer NOT NULL,
    number bigint NOT NULL,
    id text NOT NULL,
    decided_at timestamp with time zone NOT NULL,
    context json NOT NULL,
    available json,
    features json,
    probabilities json NOT NULL,
    choice integer NOT NULL,
    action text NOT NULL,
    probability double precision NOT NULL,
    tag json,
    state text NOT NULL,
    reward double precision,
    offer bytea,
    action_features json,
    packed_probabilities bytea,
    slate text,
    "position" integer,
    k integer,
    position_probability double precision,
    parts json,
    lesson bigint
);
CREATE TABLE public.askew_events (
    study_id integer NOT NULL,
    number integer NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    kind text NOT NULL,
    trial integer,
    state text,
    value double precision,
    pool_row integer,
    params json,
    predicted double precision,
    low double precision,
    high double precision,
    reason text,
    detail json
);
CREATE TABLE public.askew_lessons (
    bandit_id integer NOT NULL,
    number bigint NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    kind text NOT NULL,
    value double precision NOT NULL,
    source text,
    context json,
    action text,
    features json,
    tag json,
    "position" integer,
    earlier double precision,
    revises bigint
);
CREATE TABLE public.askew_logs (
    bandit_id integer NOT NULL,
    fingerprint text NOT NULL
);
CREATE TABLE public.askew_offers (
    bandit_id integer NOT NULL,
    digest bytea NOT NULL,
    last_used bigint NOT NULL,
    base bytea,
    packed bytea NOT NULL
);
CREATE TABLE public.askew_pool_cells (
    study_id integer NOT NULL,
    name text NOT NULL,
    first_row integer NOT NULL,
    cells json NOT NULL
);
CREATE TABLE public.askew_snapshots (
    bandit_id integer NOT NULL,
    format integer NOT NULL,
    learned bigint NOT NULL,
    state json NOT NULL,
    arrays bytea NOT NULL
);
CREATE TABLE public.askew_studies (
    id integer NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    settings json NOT NULL
);
CREATE SEQUENCE public.askew_studies_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.askew_studies_id_seq OWNED BY public.askew_studies.id;
CREATE VIEW public.askew_trials AS
 SELECT s.name AS study,
    opened.trial,
    latest.state,
    latest.value,
    latest.pool_row,
    latest.params,
    opened.predicted,
    opened.low,
    opened.high,
    opened.reason,
    opened.recorded_at AS opened_at,
    latest.recorded_at AS changed_at
   FROM (((( SELECT askew_events.study_id,
            min(askew_events.number) AS oldest,
            max(askew_events.number) AS newest
           FROM public.askew_events
          WHERE (askew_events.trial IS NOT NULL)
          GROUP BY askew_events.study_id, askew_events.trial) span
     JOIN public.askew_studies s ON ((s.id = span.study_id)))
     JOIN public.askew_events opened ON (((opened.study_id = s.id) AND (opened.number = span.oldest))))
     JOIN public.askew_events latest ON (((latest.study_id = s.id) AND (latest.number = span.newest))));
CREATE TABLE public.askew_version (
    version_num character varying(32) NOT NULL
);
ALTER TABLE ONLY public.askew_bandits ALTER COLUMN id SET DEFAULT nextval('public.askew_bandits_id_seq'::regclass);
ALTER TABLE ONLY public.askew_studies ALTER COLUMN id SET DEFAULT nextval('public.askew_studies_id_seq'::regclass);
INSERT INTO public.askew_events VALUES (1, 0, '2027-01-01 03:50:48.924926+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (1, 1, '2027-01-01 03:50:48.942635+00', 'ask', 0, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 2, '2027-01-01 03:50:48.944939+00', 'tell', 0, 'complete', 0.1744, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 3, '2027-01-01 03:50:48.948455+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 4, '2027-01-01 03:50:48.950083+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 5, '2027-01-01 03:50:49.044271+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8583971853768371, -0.16445841338866463, -0.0027377651182459058, 0.14640180942468956, -1.1058476594204696, -5.0013690891544185], "residuals": [0.2904213458539003, 3.3299146426937836]}, "results": 2, "revision": 0}}');
INSERT INTO public.askew_events VALUES (1, 6, '2027-01-01 03:50:49.044271+00', 'ask', 2, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', 0.11901091222637292, -0.299520814774767, 0.49638037455137096, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 7, '2027-01-01 03:50:49.049788+00', 'tell', 2, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 8, '2027-01-01 03:50:49.064418+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 42, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": [9, 10, 11, 12, 13, 14, 15, 16, 17]}');
INSERT INTO public.askew_events VALUES (1, 9, '2027-01-01 03:50:49.074289+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8506581744994512, -0.1713506733329154, 0.010030996246212029, -0.005156326711316828, -1.1212754355205314, -5.0019699124685415], "residuals": [0.29587262445746326, 3.1694138733599035]}, "results": 3, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 10, '2027-01-01 03:50:49.074289+00', 'ask', 3, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', 0.013719595371033618, -1.458243757372, 0.767473588767776, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 11, '2027-01-01 03:50:49.078371+00', 'tell', 3, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 12, '2027-01-01 03:50:49.086188+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8730515856620154, -0.16013295531696198, 0.04737730358403852, -0.03501409545193379, -1.2274157865598956, -5.003075571167382], "residuals": [0.31054642009142314, 3.08659722631869]}, "results": 4, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 13, '2027-01-01 03:50:49.086188+00', 'ask', 4, 'pending', NULL, 6, '{"heat": 80, "solvent": "DMF"}', 0.005339900977209926, -1.1410265364275045, 0.44960929397085986, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 14, '2027-01-01 03:50:49.090517+00', 'tell', 4, 'complete', -0.0576, 6, '{"heat": 80, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 15, '2027-01-01 03:50:49.098455+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8730515856620154, -0.16013295531696198, 0.04737730358403852, -0.03501409545193379, -1.2274157865598956, -5.003075571167382], "residuals": [0.28974648265588465, 2.891495882061345]}, "results": 5, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 16, '2027-01-01 03:50:49.098455+00', 'ask', 5, 'pending', NULL, 21, '{"heat": 50, "solvent": "THF"}', 0.10042653034678713, -0.3283226170404915, 0.38531768965497654, 'predicted good, and could beat the best; the nearest run gave 0.174, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 17, '2027-01-01 03:50:49.102503+00', 'tell', 5, 'complete', 0.07040000000000002, 21, '{"heat": 50, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 18, '2027-01-01 03:50:49.109977+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8527423859818838, -0.19136599226935325, 0.03393627963456244, -0.1449056601230424, -1.2649885810834636, -5.000020456422295], "residuals": [0.24346069162846304, 2.5289018114175077]}, "results": 6, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 19, '2027-01-01 03:50:49.109977+00', 'ask', 6, 'pending', NULL, 23, '{"heat": 70, "solvent": "THF"}', 0.09672117942768027, -0.1487747008420229, 0.3055458112528735, 'predicted good, and could beat the best; the nearest run gave 0.174, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 20, '2027-01-01 03:50:49.113904+00', 'tell', 6, 'complete', 0.19840000000000002, 23, '{"heat": 70, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 21, '2027-01-01 03:50:49.121039+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8527423859818838, -0.19136599226935325, 0.03393627963456244, -0.1449056601230424, -1.2649885810834636, -5.000020456422295], "residuals": [0.14066647169259697, 2.014468549579442]}, "results": 7, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 22, '2027-01-01 03:50:49.121039+00', 'ask', 7, 'pending', NULL, 24, '{"heat": 80, "solvent": "THF"}', 0.1440881486141557, -0.043485292149475024, 0.3306740803300252, 'little is known here, so it could surprise; the nearest run gave 0.198, with heat 70', NULL);
INSERT INTO public.askew_events VALUES (1, 23, '2027-01-01 03:50:49.125027+00', 'tell', 7, 'complete', 0.14240000000000003, 24, '{"heat": 80, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 24, '2027-01-01 03:50:49.131983+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8527423859818838, -0.19136599226935325, 0.03393627963456244, -0.1449056601230424, -1.2649885810834636, -5.000020456422295], "residuals": [0.11667679433464036, 1.6996088662694395]}, "results": 8, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 25, '2027-01-01 03:50:49.131983+00', 'ask', 8, 'pending', NULL, 25, '{"heat": 90, "solvent": "THF"}', 0.12159316200235357, -0.03737219490565269, 0.27152840941791256, 'little is known here, so it could surprise; the nearest run gave 0.142, with heat 80', NULL);
INSERT INTO public.askew_events VALUES (1, 26, '2027-01-01 03:50:49.135861+00', 'tell', 8, 'complete', 0.006400000000000017, 25, '{"heat": 90, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 27, '2027-01-01 03:50:49.143697+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0863952354056163, -0.11954326674649923, -0.03905076498845663, 0.001762872604312793, -1.319081615455421, -5.012887973130824], "residuals": [0.12927396790893206, 1.6469461223225663]}, "results": 9, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 28, '2027-01-01 03:50:49.143697+00', 'ask', 9, 'pending', NULL, 31, '{"heat": 60, "solvent": "water"}', 0.04061776783847253, -0.946864258963709, 0.2752984628009453, 'little is known here, so it could surprise; the nearest run gave 0.174, with solvent THF', NULL);
INSERT INTO public.askew_events VALUES (1, 29, '2027-01-01 03:50:49.148253+00', 'tell', 9, 'complete', 0.9744, 31, '{"heat": 60, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 30, '2027-01-01 03:50:49.155881+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.6069484599326193, -0.27547608602092094, -0.11048656747658618, 0.28775330522927745, -0.6268710164085278, -5.246643688514102], "residuals": [0.049068540807851314, 1.5100228965392093]}, "results": 10, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 31, '2027-01-01 03:50:49.155881+00', 'ask', 10, 'pending', NULL, 29, '{"heat": 40, "solvent": "water"}', 0.7849715343942815, 0.1908561326511331, 1.3790869361374298, 'predicted good, and could beat the best; the nearest run gave 0.974, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 32, '2027-01-01 03:50:49.15961+00', 'tell', 10, 'complete', 0.6863999999999999, 29, '{"heat": 40, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 33, '2027-01-01 03:50:49.167168+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.558569382069395, -0.13358295695804812, -0.17932420424915171, -0.027717568462955033, -0.4653881882951554, -5.298631596302679], "residuals": [0.030363074194144937, 0.8006279779249535]}, "results": 11, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 34, '2027-01-01 03:50:49.167168+00', 'ask', 11, 'pending', NULL, 33, '{"heat": 80, "solvent": "water"}', 0.7936821584647532, 0.37738021038990693, 1.2099841065395998, 'predicted good, and could beat the best; the nearest run gave 0.974, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 35, '2027-01-01 03:50:49.170608+00', 'tell', 11, 'complete', 0.9424, 33, '{"heat": 80, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 36, '2027-01-01 03:50:49.177154+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.3471198470565432, -0.01980385933055062, -0.19684994293706914, -0.3366966738769439, -0.43488325099989045, -5.453139620388576], "residuals": [0.014951835932271087, 0.2683908286913296]}, "results": 12, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 37, '2027-01-01 03:50:49.177154+00', 'ask', 12, 'pending', NULL, 32, '{"heat": 70, "solvent": "water"}', 0.9727503257486633, 0.8153288220663405, 1.130171829430986, 'predicted to beat the best so far; the nearest run gave 0.974, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 38, '2027-01-01 03:50:49.180557+00', 'tell', 12, 'complete', 0.9984, 32, '{"heat": 70, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 39, '2027-01-01 03:50:49.186887+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.28559767393033053, 0.10708141700575247, -0.22009369474062185, -0.4679436546266158, -0.5474427070947333, -5.666487846664523], "residuals": [0.008734387167296338, 0.07836499395174981]}, "results": 13, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 40, '2027-01-01 03:50:49.186887+00', 'ask', 13, 'pending', NULL, 34, '{"heat": 90, "solvent": "water"}', 0.8103117260406061, 0.6106624432232755, 1.0099610088579365, 'predicted close to the best so far; the nearest run gave 0.942, with heat 80', NULL);
INSERT INTO public.askew_events VALUES (1, 41, '2027-01-01 03:50:49.189872+00', 'tell', 13, 'complete', 0.8064, 34, '{"heat": 90, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["yield"]}');
INSERT INTO public.askew_events VALUES (1, 42, '2027-01-01 03:50:49.192073+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 43, '2027-01-01 03:50:49.201151+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.1882770484692492, 0.27195396541715805, -0.19789678441435557, -0.6627411864593, -0.42728662078167623, -5.841315902901886], "residuals": [0.006124057278408209, 0.03346952498684297]}, "results": 15, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 44, '2027-01-01 03:50:49.201151+00', 'ask', 15, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', -1.2731824208253, -1.8147535259871255, -0.26541158856430824, 'solvent DMF has not been run near heat 120', NULL);
INSERT INTO public.askew_events VALUES (1, 45, '2027-01-01 03:50:49.201151+00', 'ask', 16, 'pending', NULL, 41, '{"heat": 120, "solvent": "THF"}', -1.225183275937751, -1.708414054709285, -0.29210403656982276, 'solvent THF has not been run near heat 120', NULL);
INSERT INTO public.askew_events VALUES (1, 46, '2027-01-01 03:50:49.201151+00', 'ask', 17, 'pending', NULL, 3, '{"heat": 50, "solvent": "DMF"}', 0.07134895626650214, -0.37608634207380276, 0.32955139693308055, 'solvent DMF has not been run near heat 50', NULL);
INSERT INTO public.askew_events VALUES (1, 47, '2027-01-01 03:50:49.201151+00', 'ask', 18, 'pending', NULL, 30, '{"heat": 50, "solvent": "water"}', 0.8535330396902865, 0.7280355102097678, 0.9790305691708052, 'predicted close to the best so far; the nearest run gave 0.686, with heat 40', NULL);
INSERT INTO public.askew_events VALUES (1, 48, '2027-01-01 03:50:49.201151+00', 'ask', 19, 'pending', NULL, 35, '{"heat": 100, "solvent": "water"}', 0.6177288514318648, 0.4527272786607064, 0.7827304242030233, 'little is known here, so it could surprise; the nearest run gave 0.806, with heat 90', NULL);
INSERT INTO public.askew_events VALUES (1, 49, '2027-01-01 03:50:49.204715+00', 'fail', 15, 'failed', NULL, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (1, 50, '2027-01-01 03:50:49.206649+00', 'fail', 16, 'failed', NULL, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (1, 51, '2027-01-01 03:50:49.208602+00', 'cancel', 17, 'cancelled', NULL, 3, '{"heat": 50, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 52, '2027-01-01 03:50:49.210545+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 53, '2027-01-01 03:50:49.212701+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 0, '2027-01-01 03:50:49.234749+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "box", "factors": [{"name": "heat", "kind": "real", "low": 20.0, "high": 100.0, "log": false, "step": null}, {"name": "solvent", "kind": "choice", "levels": ["DMF", "EtOH", "THF"], "numeric": false}], "constraints": []}');
INSERT INTO public.askew_events VALUES (2, 1, '2027-01-01 03:50:49.248869+00', 'ask', 0, 'pending', NULL, NULL, '{"heat": 57.42, "solvent": "THF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 2, '2027-01-01 03:50:49.25264+00', 'tell', 0, 'complete', 0.15522544000000002, NULL, '{"heat": 57.42, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 3, '2027-01-01 03:50:49.26018+00', 'ask', 1, 'pending', NULL, NULL, '{"heat": 99.94, "solvent": "EtOH"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 4, '2027-01-01 03:50:49.263551+00', 'tell', 1, 'complete', -0.008065439999999868, NULL, '{"heat": 99.94, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 5, '2027-01-01 03:50:49.273538+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8609804798910797, -0.16826336270391512, -0.0031568667766080976, 0.16237211759364523, -1.104140692470853, -5.00127517547424], "residuals": [0.30099398748221196, 3.3444518657527933]}, "results": 2, "revision": 0}}');
INSERT INTO public.askew_events VALUES (2, 6, '2027-01-01 03:50:49.273538+00', 'ask', 2, 'pending', NULL, NULL, '{"heat": 20.19, "solvent": "DMF"}', 0.06081772108856208, -0.26884366564100504, 0.4278169232854165, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 7, '2027-01-01 03:50:49.277801+00', 'tell', 2, 'complete', -0.9143184400000001, NULL, '{"heat": 20.19, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 8, '2027-01-01 03:50:49.28087+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "box", "factors": [{"name": "heat", "kind": "real", "low": 20.0, "high": 120.0, "log": false, "step": null}, {"name": "solvent", "kind": "choice", "levels": ["water", "DMF", "THF"], "numeric": false}], "constraints": []}');
INSERT INTO public.askew_events VALUES (2, 9, '2027-01-01 03:50:49.29268+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8504523272872018, -0.1398891352393961, 0.017406269154801632, 0.02539576781830749, -1.0795062875205808, -5.002026216920687], "residuals": [0.2975198646598115, 3.18724879731818]}, "results": 3, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 10, '2027-01-01 03:50:49.29268+00', 'ask', 3, 'pending', NULL, NULL, '{"heat": 78.48, "solvent": "water"}', -0.1491631644326949, -2.052606045121337, 1.776763483678185, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 11, '2027-01-01 03:50:49.296085+00', 'tell', 3, 'complete', 0.95606784, NULL, '{"heat": 78.48, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 12, '2027-01-01 03:50:49.306129+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8599816254694647, -0.04061875807267436, 0.02349525607083377, -0.17799261903700314, -1.030864547128461, -5.004915637926042], "residuals": [0.25951800283200926, 2.947917347179153]}, "results": 4, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 13, '2027-01-01 03:50:49.306129+00', 'ask', 4, 'pending', NULL, NULL, '{"heat": 119.99, "solvent": "DMF"}', -0.07515734886091736, -2.0327999143493285, 2.334186471260094, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 14, '2027-01-01 03:50:49.309863+00', 'tell', 4, 'complete', -1.0811840399999997, NULL, '{"heat": 119.99, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 15, '2027-01-01 03:50:49.319992+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8599816254694647, -0.04061875807267436, 0.02349525607083377, -0.17799261903700314, -1.030864547128461, -5.004915637926042], "residuals": [0.25731457129882057, 2.825379253348013]}, "results": 5, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 16, '2027-01-01 03:50:49.319992+00', 'ask', 5, 'pending', NULL, NULL, '{"heat": 120.0, "solvent": "THF"}', -0.5428952768985879, -2.1994599506957613, 1.5478263792838733, 'little is known here, so it could surprise; the nearest run gave -1.08, with solvent DMF and heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 17, '2027-01-01 03:50:49.32353+00', 'tell', 5, 'complete', -0.8816000000000002, NULL, '{"heat": 120.0, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 18, '2027-01-01 03:50:49.333517+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8051118299428859, 0.24593149319139146, -0.09379812854726507, -0.5061651252740318, -0.878264995045059, -5.018161307782924], "residuals": [0.17953833997540558, 2.4511295739249235]}, "results": 6, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 19, '2027-01-01 03:50:49.333517+00', 'ask', 6, 'pending', NULL, NULL, '{"heat": 120.0, "solvent": "DMF"}', -1.0274406370715738, -2.1018696445601366, 1.0007860845725574, 'predicted good, and could beat the best; the nearest run gave -1.08, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 20, '2027-01-01 03:50:49.337068+00', 'tell', 6, 'complete', -1.0816000000000001, NULL, '{"heat": 120.0, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 21, '2027-01-01 03:50:49.350358+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.737056328401529, 0.09075047168746664, -0.08652176877395805, -0.3516324427181995, -1.0440005202292437, -5.95189889570582], "residuals": [0.027248781571992692, 1.6091359516803496]}, "results": 7, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 22, '2027-01-01 03:50:49.350358+00', 'ask', 7, 'pending', NULL, NULL, '{"heat": 120.0, "solvent": "water"}', -0.9047797181089562, -1.2560896081016943, 1.059278185046002, 'little is known here, so it could surprise; the nearest run gave 0.956, with heat 78.48', NULL);
INSERT INTO public.askew_events VALUES (2, 23, '2027-01-01 03:50:49.354039+00', 'tell', 7, 'complete', -0.08160000000000012, NULL, '{"heat": 120.0, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 24, '2027-01-01 03:50:49.368422+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.7550493353054551, -0.18218362120785062, 0.06958279384402342, -0.12403382141763053, -1.179563640373755, -5.963746916286516], "residuals": [0.03247225191468493, 1.712545353350317]}, "results": 8, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 25, '2027-01-01 03:50:49.368422+00', 'ask', 8, 'pending', NULL, NULL, '{"heat": 101.7, "solvent": "DMF"}', -0.8295332512401188, -1.7287175123705407, 1.0588255822109813, 'little is known here, so it could surprise; the nearest run gave -1.08, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 26, '2027-01-01 03:50:49.372181+00', 'tell', 8, 'complete', -0.45427600000000007, NULL, '{"heat": 101.7, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 27, '2027-01-01 03:50:49.38579+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.9479555235945876, -0.08849548990181422, -0.16652863543311353, -0.06871337055511972, -1.017955750612892, -5.959443331026868], "residuals": [0.03534041041810869, 1.5878209574444937]}, "results": 9, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 28, '2027-01-01 03:50:49.38579+00', 'ask', 9, 'pending', NULL, NULL, '{"heat": 20.0, "solvent": "THF"}', -0.6117357687846726, -1.461099827918555, 1.1880740350473893, 'little is known here, so it could surprise; the nearest run gave 0.155, with heat 57.42', NULL);
INSERT INTO public.askew_events VALUES (2, 29, '2027-01-01 03:50:49.389518+00', 'tell', 9, 'complete', -0.7216, NULL, '{"heat": 20.0, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 30, '2027-01-01 03:50:49.402919+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8394514526330878, 0.3843981894377941, -0.4056315743186261, -0.5823261581205652, -0.8628182320095119, -5.969765840471699], "residuals": [0.02338361941619525, 1.2006249926768027]}, "results": 10, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 31, '2027-01-01 03:50:49.402919+00', 'ask', 10, 'pending', NULL, NULL, '{"heat": 119.99, "solvent": "water"}', -0.8025565457869799, -1.373299156121493, 0.7828651914568296, 'little is known here, so it could surprise; the nearest run gave -0.0816, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 32, '2027-01-01 03:50:49.406414+00', 'tell', 10, 'complete', -0.08118403999999968, NULL, '{"heat": 119.99, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 33, '2027-01-01 03:50:49.419648+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.9607633971446904, -0.05127164991818019, -0.24236306083884337, -0.12409837461084294, -0.9772497075402282, -6.519414215438355], "residuals": [0.005562270524802167, 0.599422159511752]}, "results": 11, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 34, '2027-01-01 03:50:49.419648+00', 'ask', 11, 'pending', NULL, NULL, '{"heat": 20.0, "solvent": "water"}', -0.5786159583158657, -1.1532220775225224, 0.9697925033500487, 'little is known here, so it could surprise; the nearest run gave -0.722, with solvent THF', NULL);
INSERT INTO public.askew_events VALUES (2, 35, '2027-01-01 03:50:49.423359+00', 'tell', 11, 'complete', 0.07840000000000003, NULL, '{"heat": 20.0, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 36, '2027-01-01 03:50:49.437669+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.9176050671374096, 0.044159409784696846, -0.15401454336929501, -0.4493185665603443, -0.6624133629417277, -6.825576045913102], "residuals": [0.003652254931146721, 0.40677654288240433]}, "results": 12, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 37, '2027-01-01 03:50:49.437669+00', 'ask', 12, 'pending', NULL, NULL, '{"heat": 38.49, "solvent": "DMF"}', -0.6735464967019644, -1.1618305850669788, -0.17429124363425852, 'little is known here, so it could surprise; the nearest run gave -0.914, with heat 20.19', NULL);
INSERT INTO public.askew_events VALUES (2, 38, '2027-01-01 03:50:49.441122+00', 'tell', 12, 'complete', -0.34833603999999996, NULL, '{"heat": 38.49, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 39, '2027-01-01 03:50:49.455198+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0978755984813007, -0.01972618552229702, -0.05614876403930668, -0.21512989256092108, -0.7136793128788887, -6.884745503244956], "residuals": [0.0036952037970324116, 0.4726949697451286]}, "results": 13, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 40, '2027-01-01 03:50:49.455198+00', 'ask', 13, 'pending', NULL, NULL, '{"heat": 119.92, "solvent": "DMF"}', -1.0772512974689628, -1.5340718205476394, -0.6204307743902866, 'predicted close to the best so far; the nearest run gave -1.08, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 41, '2027-01-01 03:50:49.458912+00', 'tell', 13, 'complete', -1.0782745599999999, NULL, '{"heat": 119.92, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (2, 42, '2027-01-01 03:50:49.461583+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33.0, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 43, '2027-01-01 03:50:49.503257+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0688079119780354, 0.12014469503204939, -0.08071803550307563, -0.3269501366017614, -0.5656306802525722, -7.75892400556423], "residuals": [0.0007848390607004858, 0.03306406088740408]}, "results": 15, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 44, '2027-01-01 03:50:49.503257+00', 'ask', 15, 'pending', NULL, NULL, '{"heat": 90.0, "solvent": "THF"}', -0.27346149358857597, -0.7232279515591522, 1.00032713996623, 'solvent THF has not been run near heat 90', NULL);
INSERT INTO public.askew_events VALUES (2, 45, '2027-01-01 03:50:49.503257+00', 'ask', 16, 'pending', NULL, NULL, '{"heat": 50.0, "solvent": "water"}', 1.079968615470634, -0.13527266280119177, 1.5074961801477111, 'solvent water has not been run near heat 50', NULL);
INSERT INTO public.askew_events VALUES (2, 46, '2027-01-01 03:50:49.503257+00', 'ask', 17, 'pending', NULL, NULL, '{"heat": 108.76, "solvent": "THF"}', -0.6180149724080805, -0.9317236017206566, -0.301108442303949, 'little is known here, so it could surprise; the nearest run gave -0.882, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 47, '2027-01-01 03:50:49.503257+00', 'ask', 18, 'pending', NULL, NULL, '{"heat": 116.18, "solvent": "DMF"}', -0.955816787505652, -1.0783602277819049, -0.833273347229399, 'predicted close to the best so far; the nearest run gave -1.08, with heat 119.9', NULL);
INSERT INTO public.askew_events VALUES (2, 48, '2027-01-01 03:50:49.503257+00', 'ask', 19, 'pending', NULL, NULL, '{"heat": 99.2, "solvent": "THF"}', -0.42076424561974723, -0.8407861807291368, 0.34635195638388216, 'little is known here, so it could surprise; the nearest run gave -0.882, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 49, '2027-01-01 03:50:49.508071+00', 'fail', 15, 'failed', NULL, NULL, '{"heat": 90.0, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (2, 50, '2027-01-01 03:50:49.510923+00', 'fail', 16, 'failed', NULL, NULL, '{"heat": 50.0, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (2, 51, '2027-01-01 03:50:49.513694+00', 'cancel', 17, 'cancelled', NULL, NULL, '{"heat": 108.76, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 52, '2027-01-01 03:50:49.516324+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62.0, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 53, '2027-01-01 03:50:49.518966+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33.0, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 0, '2027-01-01 03:50:49.550288+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (3, 1, '2027-01-01 03:50:49.560187+00', 'ask', 0, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 6.895493661361633, "revision": 0}}');
INSERT INTO public.askew_events VALUES (3, 2, '2027-01-01 03:50:49.562977+00', 'tell', 0, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 3, '2027-01-01 03:50:49.566273+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 8.512635788544493, "revision": 0}}');
INSERT INTO public.askew_events VALUES (3, 4, '2027-01-01 03:50:49.569353+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 5, '2027-01-01 03:50:49.572909+00', 'ask', 2, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 9.807919273111375, "revision": 0}}');
INSERT INTO public.askew_events VALUES (3, 6, '2027-01-01 03:50:49.575699+00', 'tell', 2, 'complete', 0.1744, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 7, '2027-01-01 03:50:49.589051+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 42, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": [9, 10, 11, 12, 13, 14, 15, 16, 17]}');
INSERT INTO public.askew_events VALUES (3, 8, '2027-01-01 03:50:49.594005+00', 'ask', 3, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 10.870870209804245, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 9, '2027-01-01 03:50:49.596454+00', 'tell', 3, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 10, '2027-01-01 03:50:49.599058+00', 'ask', 4, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 11.802077475379287, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 11, '2027-01-01 03:50:49.601185+00', 'tell', 4, 'complete', 0.07840000000000003, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 12, '2027-01-01 03:50:49.60352+00', 'ask', 5, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 12.671872043103072, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 13, '2027-01-01 03:50:49.605611+00', 'tell', 5, 'complete', -1.0816000000000001, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 14, '2027-01-01 03:50:49.608003+00', 'ask', 6, 'pending', NULL, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 12.859703250304635, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 15, '2027-01-01 03:50:49.609948+00', 'tell', 6, 'complete', -0.8816000000000002, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 16, '2027-01-01 03:50:49.612272+00', 'ask', 7, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 11.880026820373004, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 17, '2027-01-01 03:50:49.61429+00', 'tell', 7, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 18, '2027-01-01 03:50:49.62211+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"constants": {"lengthscale": 0.21, "norm_bound": 1.3576809515225348, "noise": 0.0867725368169377, "epsilon": 0.0, "offset": -0.43060000000000004}, "results": 8, "revision": 1}');
INSERT INTO public.askew_events VALUES (3, 19, '2027-01-01 03:50:49.62211+00', 'ask', 8, 'pending', NULL, 32, '{"heat": 70, "solvent": "water"}', -0.3646078886276005, -11.493732395202821, 10.764516617947619, 'Could be as good as 10.53, by a confidence width of 10.89.', '{"tag": {"gap": 21.78686535804747, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 20, '2027-01-01 03:50:49.625192+00', 'tell', 8, 'complete', 0.9984, 32, '{"heat": 70, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 21, '2027-01-01 03:50:49.627319+00', 'ask', 9, 'pending', NULL, 5, '{"heat": 70, "solvent": "DMF"}', -0.5154450873180224, -12.15511396567891, 11.124223791042864, 'Could be as good as 10.89, by a confidence width of 11.4.', '{"tag": {"gap": 22.807954101618805, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 22, '2027-01-01 03:50:49.62907+00', 'tell', 9, 'complete', -0.0016, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 23, '2027-01-01 03:50:49.631013+00', 'ask', 10, 'pending', NULL, 25, '{"heat": 90, "solvent": "THF"}', -0.3703777999215206, -11.386062184862515, 10.645306585019474, 'Could be as good as 10.41, by a confidence width of 10.78.', '{"tag": {"gap": 21.55998511477902, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 24, '2027-01-01 03:50:49.632693+00', 'tell', 10, 'complete', 0.006400000000000017, 25, '{"heat": 90, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 25, '2027-01-01 03:50:49.634491+00', 'ask', 11, 'pending', NULL, 30, '{"heat": 50, "solvent": "water"}', 0.45646076749296643, -9.579949158152223, 10.492870693138157, 'Could be as good as 10.26, by a confidence width of 9.801.', '{"tag": {"gap": 19.60143619618741, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 26, '2027-01-01 03:50:49.637456+00', 'tell', 11, 'complete', 0.8704000000000001, 30, '{"heat": 50, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 27, '2027-01-01 03:50:49.639361+00', 'ask', 12, 'pending', NULL, 34, '{"heat": 90, "solvent": "water"}', 0.3240554527280995, -9.818712754357204, 10.466823659813404, 'Could be as good as 10.23, by a confidence width of 9.907.', '{"tag": {"gap": 19.81415275906764, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 28, '2027-01-01 03:50:49.64125+00', 'tell', 12, 'complete', 0.8064, 34, '{"heat": 90, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 29, '2027-01-01 03:50:49.64303+00', 'ask', 13, 'pending', NULL, 3, '{"heat": 50, "solvent": "DMF"}', -0.3179323352381005, -10.991238149930048, 10.355373479453846, 'Could be as good as 10.12, by a confidence width of 10.44.', '{"tag": {"gap": 20.875227974280925, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 30, '2027-01-01 03:50:49.644514+00', 'tell', 13, 'complete', -0.1296, 3, '{"heat": 50, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (3, 31, '2027-01-01 03:50:49.646046+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 32, '2027-01-01 03:50:49.648752+00', 'ask', 15, 'pending', NULL, 7, '{"heat": 90, "solvent": "DMF"}', -0.40382434331893907, -11.406448296977098, 10.598799610339219, 'Could be as good as 10.36, by a confidence width of 10.77.', '{"tag": {"gap": 21.53386425221335, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 33, '2027-01-01 03:50:49.648752+00', 'ask', 16, 'pending', NULL, 29, '{"heat": 40, "solvent": "water"}', 0.5953150717085913, -5.508935314996367, 6.69956545841355, 'Could be as good as 6.464, by a confidence width of 5.869.', '{"tag": {"gap": 15.636351270232616, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 34, '2027-01-01 03:50:49.648752+00', 'ask', 17, 'pending', NULL, 35, '{"heat": 100, "solvent": "water"}', 0.49491762480539375, -5.609332735350035, 6.599167984960824, 'Could be as good as 6.363, by a confidence width of 5.869.', '{"tag": {"gap": 15.736748690586285, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 35, '2027-01-01 03:50:49.648752+00', 'ask', 18, 'pending', NULL, 24, '{"heat": 80, "solvent": "THF"}', 0.12215499912085331, -6.167572056408425, 6.411882054650133, 'Could be as good as 6.176, by a confidence width of 6.054.', '{"tag": {"gap": 16.294988011644676, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 36, '2027-01-01 03:50:49.648752+00', 'ask', 19, 'pending', NULL, 2, '{"heat": 40, "solvent": "DMF"}', -0.40525460072229647, -6.538938188494474, 5.728428987049882, 'Could be as good as 5.493, by a confidence width of 5.898.', '{"tag": {"gap": 16.666354143730725, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 37, '2027-01-01 03:50:49.65062+00', 'fail', 15, 'failed', NULL, 7, '{"heat": 90, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (3, 38, '2027-01-01 03:50:49.651945+00', 'fail', 16, 'failed', NULL, 29, '{"heat": 40, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (3, 39, '2027-01-01 03:50:49.653326+00', 'cancel', 17, 'cancelled', NULL, 35, '{"heat": 100, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 40, '2027-01-01 03:50:49.654769+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 41, '2027-01-01 03:50:49.656145+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 0, '2027-01-01 03:50:49.677629+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (4, 1, '2027-01-01 03:50:49.684207+00', 'ask', 0, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 27 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 2, '2027-01-01 03:50:49.685983+00', 'tell', 0, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 3, '2027-01-01 03:50:49.688109+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, 'Episode 1: the least certain of 27 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 4, '2027-01-01 03:50:49.68967+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 5, '2027-01-01 03:50:49.691738+00', 'ask', 2, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 27 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 6, '2027-01-01 03:50:49.69342+00', 'tell', 2, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 7, '2027-01-01 03:50:49.702234+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 42, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": [9, 10, 11, 12, 13, 14, 15, 16, 17]}');
INSERT INTO public.askew_events VALUES (4, 8, '2027-01-01 03:50:49.705785+00', 'ask', 3, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 9, '2027-01-01 03:50:49.70739+00', 'tell', 3, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 10, '2027-01-01 03:50:49.709518+00', 'ask', 4, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 11, '2027-01-01 03:50:49.711328+00', 'tell', 4, 'complete', -1.0816000000000001, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 12, '2027-01-01 03:50:49.716172+00', 'ask', 5, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 13, '2027-01-01 03:50:49.717839+00', 'tell', 5, 'complete', 0.07840000000000003, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 14, '2027-01-01 03:50:49.719835+00', 'ask', 6, 'pending', NULL, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 15, '2027-01-01 03:50:49.72144+00', 'tell', 6, 'complete', -0.8816000000000002, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 16, '2027-01-01 03:50:49.723447+00', 'ask', 7, 'pending', NULL, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 17, '2027-01-01 03:50:49.725974+00', 'tell', 7, 'complete', -0.0016, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 18, '2027-01-01 03:50:49.728238+00', 'ask', 8, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', -0.5716406959884588, -1.0466957966829598, -0.09658559529395788, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 19, '2027-01-01 03:50:49.729775+00', 'tell', 8, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 20, '2027-01-01 03:50:49.731744+00', 'ask', 9, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', -0.14335072839423058, -0.6391085871375153, 0.3524071303490542, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 21, '2027-01-01 03:50:49.738379+00', 'tell', 9, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 22, '2027-01-01 03:50:49.741393+00', 'ask', 10, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', -0.6171197473931679, -1.1127010016970422, -0.12153849308929349, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 23, '2027-01-01 03:50:49.743093+00', 'tell', 10, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 24, '2027-01-01 03:50:49.745228+00', 'ask', 11, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', -0.6834442804247347, -1.158901497605201, -0.2079870632442684, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 25, '2027-01-01 03:50:49.746724+00', 'tell', 11, 'complete', -1.0816000000000001, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 26, '2027-01-01 03:50:49.748753+00', 'ask', 12, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', -0.03154714395795444, -0.5271283982618287, 0.46403411034591974, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 27, '2027-01-01 03:50:49.75019+00', 'tell', 12, 'complete', 0.07840000000000003, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 28, '2027-01-01 03:50:49.752127+00', 'ask', 13, 'pending', NULL, 41, '{"heat": 120, "solvent": "THF"}', -0.7289233318294439, -1.2246811905727286, -0.23316547308615915, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 29, '2027-01-01 03:50:49.753626+00', 'tell', 13, 'complete', -0.8816000000000002, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (4, 30, '2027-01-01 03:50:49.755008+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 31, '2027-01-01 03:50:49.757275+00', 'ask', 15, 'pending', NULL, 5, '{"heat": 70, "solvent": "DMF"}', -0.4848364827059215, -0.9207095170607069, -0.048963448351136085, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 32, '2027-01-01 03:50:49.757275+00', 'ask', 16, 'pending', NULL, 23, '{"heat": 70, "solvent": "THF"}', -0.6776420156507763, -1.2794642700363759, -0.07581976126517675, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 33, '2027-01-01 03:50:49.757275+00', 'ask', 17, 'pending', NULL, 32, '{"heat": 70, "solvent": "water"}', -0.04235156344283608, -0.6441738178284354, 0.5594706909427632, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 34, '2027-01-01 03:50:49.757275+00', 'ask', 18, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', -0.5716406959884588, -1.0466957966829598, -0.09658559529395788, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 35, '2027-01-01 03:50:49.757275+00', 'ask', 19, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', -0.6834442804247347, -1.158901497605201, -0.2079870632442684, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 36, '2027-01-01 03:50:49.759781+00', 'fail', 15, 'failed', NULL, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (4, 37, '2027-01-01 03:50:49.761196+00', 'fail', 16, 'failed', NULL, 23, '{"heat": 70, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (4, 38, '2027-01-01 03:50:49.762414+00', 'cancel', 17, 'cancelled', NULL, 32, '{"heat": 70, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 39, '2027-01-01 03:50:49.763754+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 40, '2027-01-01 03:50:49.765255+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 0, '2027-01-01 03:50:49.790559+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (5, 1, '2027-01-01 03:50:49.800658+00', 'ask', 0, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', 0, -1.7406683693968563, 1.7406683693968563, 'The choice of learner 1 of 1, which allows for a model error of 0.333.', '{"tag": {"learner": 0, "gap": 3.2097164356455887, "revision": 0}}');
INSERT INTO public.askew_events VALUES (5, 2, '2027-01-01 03:50:49.803002+00', 'tell', 0, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 3, '2027-01-01 03:50:49.805474+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', -0.02728970928539121, -2.461522304794117, 2.406942886223334, 'The choice of learner 1 of 1, which allows for a model error of 0.333.', '{"tag": {"learner": 0, "gap": 4.596844887869327, "revision": 0}}');
INSERT INTO public.askew_events VALUES (5, 4, '2027-01-01 03:50:49.807371+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 5, '2027-01-01 03:50:49.809932+00', 'ask', 2, 'pending', NULL, 26, '{"heat": 100, "solvent": "THF"}', -0.025341224410480822, -2.74393809368746, 2.693255644866498, 'The choice of learner 1 of 1, which allows for a model error of 0.333.', '{"tag": {"learner": 0, "gap": 5.165573435405834, "revision": 0}}');
INSERT INTO public.askew_events VALUES (5, 6, '2027-01-01 03:50:49.811947+00', 'tell', 2, 'complete', -0.2096, 26, '{"heat": 100, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 7, '2027-01-01 03:50:49.821895+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 42, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": [9, 10, 11, 12, 13, 14, 15, 16, 17]}');
INSERT INTO public.askew_events VALUES (5, 8, '2027-01-01 03:50:49.829311+00', 'ask', 3, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', -0.03981454571920295, -2.8581707460976506, 2.7785416546592447, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.3650920976087715, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 9, '2027-01-01 03:50:49.831712+00', 'tell', 3, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 10, '2027-01-01 03:50:49.834127+00', 'ask', 4, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', -0.11146395979983642, -3.1043133901073983, 2.881385470507725, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.714078557466999, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 11, '2027-01-01 03:50:49.83598+00', 'tell', 4, 'complete', 0.07840000000000003, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 12, '2027-01-01 03:50:49.838196+00', 'ask', 5, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', -0.11793408702119493, -3.2507327450947963, 3.014864571052406, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.993977012999078, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 13, '2027-01-01 03:50:49.840234+00', 'tell', 5, 'complete', -1.0816000000000001, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 14, '2027-01-01 03:50:49.842361+00', 'ask', 6, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', -0.11205400968156809, -3.353910274192393, 3.129802254829257, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 6.212092225873526, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 15, '2027-01-01 03:50:49.844247+00', 'tell', 6, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 16, '2027-01-01 03:50:49.846512+00', 'ask', 7, 'pending', NULL, 32, '{"heat": 70, "solvent": "water"}', -0.05309628384512986, -2.8536409916972474, 2.747448424006988, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.3294691125561116, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 17, '2027-01-01 03:50:49.848147+00', 'tell', 7, 'complete', 0.9984, 32, '{"heat": 70, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 18, '2027-01-01 03:50:49.850429+00', 'ask', 8, 'pending', NULL, 31, '{"heat": 60, "solvent": "water"}', 0.6608793379577071, -1.1773632133445822, 2.4991218892599965, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 3.4048647994564543, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 19, '2027-01-01 03:50:49.852212+00', 'tell', 8, 'complete', 0.9744, 31, '{"heat": 60, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 20, '2027-01-01 03:50:49.854238+00', 'ask', 9, 'pending', NULL, 34, '{"heat": 90, "solvent": "water"}', 0.5609918566039414, -1.3644989240419885, 2.486482637249871, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 3.5793612581437357, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 21, '2027-01-01 03:50:49.856242+00', 'tell', 9, 'complete', 0.8064, 34, '{"heat": 90, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 22, '2027-01-01 03:50:49.858551+00', 'ask', 10, 'pending', NULL, 30, '{"heat": 50, "solvent": "water"}', 0.7006207969089169, -0.9990921268691979, 2.4003337206870317, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 3.1278055444081057, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 23, '2027-01-01 03:50:49.860787+00', 'tell', 10, 'complete', 0.8704000000000001, 30, '{"heat": 50, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 24, '2027-01-01 03:50:49.863174+00', 'ask', 11, 'pending', NULL, 5, '{"heat": 70, "solvent": "DMF"}', -0.6943459516432937, -3.831676148207342, 2.4429842449207544, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 6.003040089979972, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 25, '2027-01-01 03:50:49.865735+00', 'tell', 11, 'complete', -0.0016, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 26, '2027-01-01 03:50:49.868064+00', 'ask', 12, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', -0.3505133461151712, -3.1787379215354874, 2.4777112293051453, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.384828847692509, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 27, '2027-01-01 03:50:49.870081+00', 'tell', 12, 'complete', 0.1744, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 28, '2027-01-01 03:50:49.872998+00', 'ask', 13, 'pending', NULL, 41, '{"heat": 120, "solvent": "THF"}', -0.1935848755155375, -2.877303466011877, 2.4901337149808023, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.095816877844555, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 29, '2027-01-01 03:50:49.875163+00', 'tell', 13, 'complete', -0.8816000000000002, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (5, 30, '2027-01-01 03:50:49.877709+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 31, '2027-01-01 03:50:49.880712+00', 'ask', 15, 'pending', NULL, 33, '{"heat": 80, "solvent": "water"}', 0.8272326964019241, -0.7790841851960593, 2.4335495779999077, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 2.941013460047843, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 32, '2027-01-01 03:50:49.880712+00', 'ask', 16, 'pending', NULL, 30, '{"heat": 50, "solvent": "water"}', 0.7669208109658494, -0.8012659915342064, 2.3351076134659055, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 2.96319526638599, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 33, '2027-01-01 03:50:49.880712+00', 'ask', 17, 'pending', NULL, 33, '{"heat": 80, "solvent": "water"}', 0.8272326964019241, -0.7790841851960593, 2.4335495779999077, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 2.941013460047843, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 34, '2027-01-01 03:50:49.880712+00', 'ask', 18, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', 0.2041064040281582, -1.7822425405884417, 2.190455348644758, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 3.944171815440225, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 35, '2027-01-01 03:50:49.880712+00', 'ask', 19, 'pending', NULL, 31, '{"heat": 60, "solvent": "water"}', 0.8771661221871968, -0.5973524079922311, 2.351684652366625, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 2.7592816828440148, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 36, '2027-01-01 03:50:49.883981+00', 'fail', 15, 'failed', NULL, 33, '{"heat": 80, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (5, 37, '2027-01-01 03:50:49.886015+00', 'fail', 16, 'failed', NULL, 30, '{"heat": 50, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (5, 38, '2027-01-01 03:50:49.88821+00', 'cancel', 17, 'cancelled', NULL, 33, '{"heat": 80, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 39, '2027-01-01 03:50:49.89033+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 40, '2027-01-01 03:50:49.892451+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (6, 0, '2027-01-01 03:50:49.919749+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (6, 1, '2027-01-01 03:50:49.929903+00', 'ask', 0, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (6, 2, '2027-01-01 03:50:49.931816+00', 'tell', 0, 'complete', 0.1744, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"values": {"yield": 0.1744, "pH": 5.0}}');
INSERT INTO public.askew_events VALUES (6, 3, '2027-01-01 03:50:49.935794+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (6, 4, '2027-01-01 03:50:49.937506+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"yield": -0.009599999999999997, "pH": 5.5}}');
INSERT INTO public.askew_events VALUES (6, 5, '2027-01-01 03:50:49.945718+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8606761645905897, -0.16951631758364172, -0.003992963547503473, 0.17514706625036186, -1.0906530639423844, -5.001216776212245], "residuals": [0.30447021594582147, 3.3496596018572116]}, "results": 2, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 6, '2027-01-01 03:50:49.945718+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8596040038714974, -0.1671367933799707, -0.0034024472135257716, 0.15026341964474543, -1.1120447458681517, -5.001334859588288], "residuals": [0.295556523906569, 3.33729354410595]}, "results": 2, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 7, '2027-01-01 03:50:49.945718+00', 'ask', 2, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', 0.10901674623528498, -0.3714172812094181, 0.589450773679988, 'spreads the first runs over the space', '{"forecasts": {"pH": [5.231112329607232, 3.9093009492306434, 6.552923709983819]}}');
INSERT INTO public.askew_events VALUES (6, 8, '2027-01-01 03:50:49.949044+00', 'tell', 2, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"values": {"yield": -0.9216, "pH": 6.0}}');
INSERT INTO public.askew_events VALUES (6, 9, '2027-01-01 03:50:49.958256+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8516329347393374, -0.1419528348628563, 0.018521754646292563, -0.13458407744736212, -1.3386557257056422, -5.0035750302306505], "residuals": [0.25866800022363884, 3.0765839158883437]}, "results": 3, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 10, '2027-01-01 03:50:49.958256+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8652519894340672, -0.1854550501826789, 0.014471421991533928, 0.0010719837367419438, -1.2737924058824335, -5.00243357902732], "residuals": [0.2992107697367701, 3.200166509402567]}, "results": 3, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 11, '2027-01-01 03:50:49.958256+00', 'ask', 3, 'pending', NULL, 11, '{"heat": 40, "solvent": "EtOH"}', -0.15052542210349318, -1.9984161224859789, 1.6973652782789923, 'spreads the first runs over the space', '{"forecasts": {"pH": [5.541767164589066, 4.006835862263532, 7.076698466914599]}}');
INSERT INTO public.askew_events VALUES (6, 12, '2027-01-01 03:50:49.961553+00', 'tell', 3, 'complete', 0.08639999999999998, 11, '{"heat": 40, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"yield": 0.08639999999999998, "pH": 6.5}}');
INSERT INTO public.askew_events VALUES (6, 13, '2027-01-01 03:50:49.970877+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8213339773220396, -0.031216737220847335, 0.02632954080225236, -0.4856452652196265, -1.3973986830236895, -5.008759128623602], "residuals": [0.19971409179713334, 2.744858328273057]}, "results": 4, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 14, '2027-01-01 03:50:49.970877+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.880338651005154, -0.2510668181153993, 0.0032768745038615613, 0.18751227279271787, -1.3562994479843202, -5.000693011815965], "residuals": [0.3477226734582756, 3.164051426101219]}, "results": 4, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 15, '2027-01-01 03:50:49.970877+00', 'ask', 4, 'pending', NULL, 6, '{"heat": 80, "solvent": "DMF"}', -0.05299456213016915, -1.304329790513898, 1.1983406662535596, 'spreads the first runs over the space', '{"forecasts": {"pH": [5.7054179718708395, 3.843708857638193, 7.567127086103486]}}');
INSERT INTO public.askew_events VALUES (6, 16, '2027-01-01 03:50:49.973501+00', 'tell', 4, 'complete', -0.0576, 6, '{"heat": 80, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"values": {"yield": -0.0576, "pH": 7.0}}');
INSERT INTO public.askew_events VALUES (6, 17, '2027-01-01 03:50:49.983409+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.6694305401845116, 0.22677743642427628, 0.08517106520491194, -0.9119158352084378, -1.866437881277445, -5.036304676097046], "residuals": [0.10992989576651403, 2.089092984874566]}, "results": 5, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 18, '2027-01-01 03:50:49.983409+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.9428442476087784, -0.46935200236023794, -0.045439303720824796, 0.09796252867274252, -1.5461673347083433, -4.999579890689117], "residuals": [0.3614306004857824, 3.05068828918482]}, "results": 5, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 19, '2027-01-01 03:50:49.983409+00', 'ask', 5, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', -0.03468077162728681, -1.0729099141380365, 1.0035483708834627, 'could beat the best so far; the nearest run gave yield -0.922, with solvent DMF', '{"forecasts": {"pH": [5.912257583251686, 3.7482009740568705, 8.076314192446501]}}');
INSERT INTO public.askew_events VALUES (6, 20, '2027-01-01 03:50:49.986682+00', 'tell', 5, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"values": {"yield": -0.7216, "pH": 7.5}}');
INSERT INTO public.askew_events VALUES (6, 21, '2027-01-01 03:50:49.996746+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.6975403940458406, 0.4344425969816344, 0.2340058648154059, -0.6351053456993916, -1.0995440671338088, -5.035266169778801], "residuals": [0.12385957911998746, 2.117764054865745]}, "results": 6, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 22, '2027-01-01 03:50:49.996746+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.1306986372024757, -0.5870673042079826, 0.05092037211808799, 0.08835837386751427, -1.6606399493889552, -4.997254041293229], "residuals": [0.36469297738930734, 2.9037176742534268]}, "results": 6, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 23, '2027-01-01 03:50:49.996746+00', 'ask', 6, 'pending', NULL, 12, '{"heat": 50, "solvent": "EtOH"}', 0.13816205478795623, -0.8385938735464928, 1.1149179831224054, 'could beat the best so far; the nearest run gave yield 0.0864, with heat 40', '{"forecasts": {"pH": [6.376090684588669, 4.570430076794061, 8.181751292383277]}}');
INSERT INTO public.askew_events VALUES (6, 24, '2027-01-01 03:50:49.999672+00', 'tell', 6, 'complete', 0.27040000000000003, 12, '{"heat": 50, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"yield": 0.27040000000000003, "pH": 8.0}}');
INSERT INTO public.askew_events VALUES (6, 25, '2027-01-01 03:50:50.001599+00', 'tell', 3, 'complete', 0.08639999999999998, 11, '{"heat": 40, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"yield": 0.08639999999999998, "pH": 6.5, "haze": 0.25}}');
INSERT INTO public.askew_events VALUES (6, 26, '2027-01-01 03:50:50.003278+00', 'correct', 0, 'complete', NULL, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"values": {"pH": 7.5}}');
INSERT INTO public.askew_events VALUES (6, 27, '2027-01-01 03:50:50.01599+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.7024810718600474, 0.15649435912051307, -0.026704778758136306, -0.6043612026244924, -1.0951107501276611, -5.044718083327043], "residuals": [0.09431782579940845, 1.9522134446944832]}, "results": 6, "revision": 1}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 28, '2027-01-01 03:50:50.01599+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8814766404230882, -0.08182255327808803, -0.03417361870792235, -0.20787680813962972, -1.4699149592962808, -4.993272773585538], "residuals": [0.3509656752676762, 2.70866258214976]}, "results": 7, "revision": 1}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 29, '2027-01-01 03:50:50.01599+00', 'ask', 7, 'pending', NULL, 13, '{"heat": 60, "solvent": "EtOH"}', 0.23375131215850378, -0.747229029285186, 1.2147316536021935, 'could beat the best so far; the nearest run gave yield 0.27, with heat 50', '{"forecasts": {"pH": [7.455868064039253, 5.92194895393199, 8.989787174146514]}}');
INSERT INTO public.askew_events VALUES (7, 0, '2027-01-01 03:50:50.048116+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "descriptors": {"solvent": {"labels": ["DMF", "EtOH", "THF"], "names": ["0"], "from_sheet": [], "values": [[6.4], [5.2], [4.0]]}}, "withdrawn": []}');
INSERT INTO public.askew_events VALUES (7, 1, '2027-01-01 03:50:50.056501+00', 'related', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"name": "last year", "columns": {"heat": [20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0], "solvent": ["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]}, "values": {"value": [-1.8432, -1.1552, -0.6272000000000001, -0.2592, -0.0512, -0.0032, -0.1152, -0.3872, -0.8192, -1.0432, -0.35519999999999996, 0.17279999999999995, 0.5408000000000001, 0.7488, 0.7968000000000001, 0.6848000000000001, 0.41280000000000006, -0.019199999999999995, -1.4432, -0.7552, -0.22720000000000007, 0.14080000000000004, 0.3488, 0.39680000000000004, 0.28480000000000005, 0.012800000000000034, -0.4192]}}');
INSERT INTO public.askew_events VALUES (7, 2, '2027-01-01 03:50:50.066032+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"related_fit": {"state": {"version": 1, "hyperparameters": [-0.2195908725801704, 0.19834205204439403, 0.3178890418103065, -0.6654642428606079, -0.47106148738614995, -5.964374645528695]}, "changes": 1}}');
INSERT INTO public.askew_events VALUES (7, 3, '2027-01-01 03:50:50.066032+00', 'ask', 0, 'pending', NULL, 14, '{"heat": 70, "solvent": "EtOH"}', NULL, NULL, NULL, 'the earlier results favour it', NULL);
INSERT INTO public.askew_events VALUES (7, 4, '2027-01-01 03:50:50.069725+00', 'tell', 0, 'complete', 0.39840000000000003, 14, '{"heat": 70, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (7, 5, '2027-01-01 03:50:50.076317+00', 'ask', 1, 'pending', NULL, 23, '{"heat": 70, "solvent": "THF"}', NULL, NULL, NULL, 'the earlier results favour it', NULL);
INSERT INTO public.askew_events VALUES (7, 6, '2027-01-01 03:50:50.078654+00', 'tell', 1, 'complete', 0.19840000000000002, 23, '{"heat": 70, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (7, 7, '2027-01-01 03:50:50.08812+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8534264097200273, -0.29991102301593286, -0.0038012770187526063, 0.35406851839226716, -1.0183642192077544, -4.9997823345885495], "residuals": [0.3530717480929131, 3.43228545501867], "trust": [0.33470415092319267]}, "results": 2, "revision": 1}}');
INSERT INTO public.askew_events VALUES (7, 8, '2027-01-01 03:50:50.08812+00', 'ask', 2, 'pending', NULL, 13, '{"heat": 60, "solvent": "EtOH"}', 0.37584612743055645, 0.10747918920600008, 0.5984814051149929, 'the earlier results favour it; the nearest run gave 0.398, with heat 70', NULL);
INSERT INTO public.askew_events VALUES (7, 9, '2027-01-01 03:50:50.090773+00', 'tell', 2, 'complete', 0.3744, 13, '{"heat": 60, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (7, 10, '2027-01-01 03:50:50.100542+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.1483449885567176, -0.45083856931708305, -0.0417169718522132, 0.7569108719580483, -1.0051714471435875, -4.975857641614482], "residuals": [0.38954320936914105, 3.2313143902339627], "trust": [0.33564119331038234]}, "results": 3, "revision": 1}}');
INSERT INTO public.askew_events VALUES (7, 11, '2027-01-01 03:50:50.100542+00', 'ask', 3, 'pending', NULL, 15, '{"heat": 80, "solvent": "EtOH"}', 0.38444083040726357, 0.176478763904198, 0.4439372163653258, 'the earlier results favour it; the nearest run gave 0.398, with heat 70', NULL);
INSERT INTO public.askew_events VALUES (7, 12, '2027-01-01 03:50:50.104079+00', 'tell', 3, 'complete', 0.34240000000000004, 15, '{"heat": 80, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (7, 13, '2027-01-01 03:50:50.115945+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.5196600482815148, -0.7480783367458275, -0.17745189085744462, 0.7165427601423947, -1.1465086312739046, -4.972646721260921], "residuals": [0.43694539168334545, 3.148052720689705], "trust": [0.3369624496759794]}, "results": 4, "revision": 1}}');
INSERT INTO public.askew_events VALUES (7, 14, '2027-01-01 03:50:50.115945+00', 'ask', 4, 'pending', NULL, 12, '{"heat": 50, "solvent": "EtOH"}', 0.36173302527923507, 0.16009983210017104, 0.4355828345306431, 'the earlier results favour it; the nearest run gave 0.374, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (7, 15, '2027-01-01 03:50:50.119208+00', 'tell', 4, 'complete', 0.27040000000000003, 12, '{"heat": 50, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (7, 16, '2027-01-01 03:50:50.131202+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.4399890168108325, -0.662847973740009, -0.10588406219967267, 0.7458793193144244, -1.168922013087741, -4.997083083754198], "residuals": [0.36384599313453814, 2.9995674317999956], "trust": [0.3370623414420496]}, "results": 5, "revision": 1}}');
INSERT INTO public.askew_events VALUES (7, 17, '2027-01-01 03:50:50.131202+00', 'ask', 5, 'pending', NULL, 1, '{"heat": 30, "solvent": "DMF"}', 0.09875158797359124, 0, 0.36610124141884587, 'solvent DMF has not been run', NULL);
INSERT INTO public.askew_events VALUES (7, 18, '2027-01-01 03:50:50.134076+00', 'tell', 5, 'complete', -0.5776, 1, '{"heat": 30, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (8, 0, '2027-01-01 03:50:50.15902+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "box", "factors": [{"name": "heat", "kind": "real", "low": 20.0, "high": 100.0, "log": false, "step": null}, {"name": "solvent", "kind": "choice", "descriptors": {"labels": ["DMF", "EtOH", "THF"], "names": ["0"], "from_sheet": [], "values": [[6.4], [5.2], [4.0]]}, "levels": ["DMF", "EtOH", "THF"], "numeric": false}], "constraints": [{"rule": "if solvent = THF then heat <= 60"}]}');
INSERT INTO public.askew_events VALUES (8, 1, '2027-01-01 03:50:50.169658+00', 'related', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"name": "last year", "columns": {"heat": [20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0], "solvent": ["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]}, "values": {"value": [-1.8432, -1.1552, -0.6272000000000001, -0.2592, -0.0512, -0.0032, -0.1152, -0.3872, -0.8192, -1.0432, -0.35519999999999996, 0.17279999999999995, 0.5408000000000001, 0.7488, 0.7968000000000001, 0.6848000000000001, 0.41280000000000006, -0.019199999999999995, -1.4432, -0.7552, -0.22720000000000007, 0.14080000000000004, 0.3488, 0.39680000000000004, 0.28480000000000005, 0.012800000000000034, -0.4192]}}');
INSERT INTO public.askew_events VALUES (8, 2, '2027-01-01 03:50:50.205621+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"related_fit": {"state": {"version": 1, "hyperparameters": [-0.2195908725801704, 0.19834205204439403, 0.3178890418103065, -0.6654642428606079, -0.47106148738614995, -5.964374645528695]}, "changes": 1}}');
INSERT INTO public.askew_events VALUES (8, 3, '2027-01-01 03:50:50.205621+00', 'ask', 0, 'pending', NULL, NULL, '{"heat": 68.6, "solvent": "EtOH"}', NULL, NULL, NULL, 'the earlier results favour it', NULL);
INSERT INTO public.askew_events VALUES (8, 4, '2027-01-01 03:50:50.209414+00', 'tell', 0, 'complete', 0.39985600000000004, NULL, '{"heat": 68.6, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (8, 5, '2027-01-01 03:50:50.242558+00', 'ask', 1, 'pending', NULL, NULL, '{"heat": 85.73, "solvent": "EtOH"}', NULL, NULL, NULL, 'the earlier results favour it', NULL);
INSERT INTO public.askew_events VALUES (8, 6, '2027-01-01 03:50:50.245517+00', 'tell', 1, 'complete', 0.27425884, NULL, '{"heat": 85.73, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (8, 7, '2027-01-01 03:50:50.281975+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0547978796996498, -0.23976128310339578, -0.09746969321693216, 0.6974472918972259, -0.979435714415509, -4.991996169696835], "residuals": [0.4504344344597257, 3.565747424477873], "trust": [0.3375000000000001]}, "results": 2, "revision": 1}}');
INSERT INTO public.askew_events VALUES (8, 8, '2027-01-01 03:50:50.281975+00', 'ask', 2, 'pending', NULL, NULL, '{"heat": 58.47, "solvent": "EtOH"}', 0.38029054611493196, 0.19169854892209054, 0.5401637098781578, 'the earlier results favour it; the nearest run gave 0.4, with heat 68.6', NULL);
INSERT INTO public.askew_events VALUES (8, 9, '2027-01-01 03:50:50.285457+00', 'tell', 2, 'complete', 0.36367164, NULL, '{"heat": 58.47, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (8, 10, '2027-01-01 03:50:50.324045+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.5085279305058807, -0.6449376524891213, -0.13581509824653096, 0.8598809111250325, -1.0975529591214837, -4.9837470904066254], "residuals": [0.4866708467126405, 3.425390497498727], "trust": [0.33749999999999997]}, "results": 3, "revision": 1}}');
INSERT INTO public.askew_events VALUES (8, 11, '2027-01-01 03:50:50.324045+00', 'ask', 3, 'pending', NULL, NULL, '{"heat": 71.09, "solvent": "EtOH"}', 0.38147803629903876, 0.24575921065844383, 0.45784835114705136, 'the earlier results favour it; the nearest run gave 0.4, with heat 68.6', NULL);
INSERT INTO public.askew_events VALUES (8, 12, '2027-01-01 03:50:50.32732+00', 'tell', 3, 'complete', 0.39618076, NULL, '{"heat": 71.09, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (8, 13, '2027-01-01 03:50:50.368199+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.4446112611555744, -0.6448825835599318, -0.10654902466238873, 0.744411514749263, -1.0977186427000776, -4.994250211614652], "residuals": [0.2704807760837089, 3.0841613154935943], "trust": [0.33749999999999997]}, "results": 4, "revision": 1}}');
INSERT INTO public.askew_events VALUES (8, 14, '2027-01-01 03:50:50.368199+00', 'ask', 4, 'pending', NULL, NULL, '{"heat": 73.65, "solvent": "EtOH"}', 0.39296209495111084, 0.26079017008453725, 0.4392065210771434, 'the earlier results favour it; the nearest run gave 0.396, with heat 71.09', NULL);
INSERT INTO public.askew_events VALUES (8, 15, '2027-01-01 03:50:50.372144+00', 'tell', 4, 'complete', 0.387231, NULL, '{"heat": 73.65, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (8, 16, '2027-01-01 03:50:50.414308+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.6924675644833898, -0.7786913421909294, -0.11170926700698362, 1.0499884622900983, -1.0938100359207383, -5.07183297039633], "residuals": [0.21464835891931044, 2.7184811176398584], "trust": [0.33749999999999997]}, "results": 5, "revision": 1}}');
INSERT INTO public.askew_events VALUES (8, 17, '2027-01-01 03:50:50.414308+00', 'ask', 5, 'pending', NULL, NULL, '{"heat": 64.82, "solvent": "EtOH"}', 0.39486637805871105, 0.26950073617528036, 0.4210869935032809, 'the earlier results favour it; the nearest run gave 0.4, with heat 68.6', NULL);
INSERT INTO public.askew_events VALUES (8, 18, '2027-01-01 03:50:50.417922+00', 'tell', 5, 'complete', 0.39595504, NULL, '{"heat": 64.82, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"confirmed": ["value"]}');
INSERT INTO public.askew_events VALUES (9, 0, '2027-01-01 03:50:50.446716+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (9, 1, '2027-01-01 03:50:50.454901+00', 'ask', 0, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (9, 2, '2027-01-01 03:50:50.454901+00', 'ask', 1, 'pending', NULL, 9, '{"heat": 20, "solvent": "EtOH"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (9, 3, '2027-01-01 03:50:50.454901+00', 'ask', 2, 'pending', NULL, 8, '{"heat": 100, "solvent": "DMF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (9, 4, '2027-01-01 03:50:50.454901+00', 'ask', 3, 'pending', NULL, 15, '{"heat": 80, "solvent": "EtOH"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (9, 5, '2027-01-01 03:50:50.454901+00', 'ask', 4, 'pending', NULL, 2, '{"heat": 40, "solvent": "DMF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (9, 6, '2027-01-01 03:50:50.454901+00', 'ask', 5, 'pending', NULL, 12, '{"heat": 50, "solvent": "EtOH"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (9, 7, '2027-01-01 03:50:50.457983+00', 'tell', 0, 'complete', 1, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"values": {"rate": 1.0, "set": 0.0}, "noises": {"rate": 0.25}}');
INSERT INTO public.askew_events VALUES (9, 8, '2027-01-01 03:50:50.459481+00', 'tell', 1, 'complete', 2, 9, '{"heat": 20, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"rate": 2.0, "set": 1.0}, "noises": {"rate": 0.25}}');
INSERT INTO public.askew_events VALUES (9, 9, '2027-01-01 03:50:50.46098+00', 'tell', 2, 'complete', 4, 8, '{"heat": 100, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"values": {"rate": 4.0, "set": 0.0}, "noises": {"rate": 0.25}}');
INSERT INTO public.askew_events VALUES (9, 10, '2027-01-01 03:50:50.46232+00', 'tell', 3, 'complete', 8, 15, '{"heat": 80, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"rate": 8.0, "set": 1.0}, "noises": {"rate": 0.25}}');
INSERT INTO public.askew_events VALUES (9, 11, '2027-01-01 03:50:50.463621+00', 'tell', 4, 'complete', 16, 2, '{"heat": 40, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"values": {"rate": 16.0, "set": 0.0}, "noises": {"rate": 0.25}}');
INSERT INTO public.askew_events VALUES (9, 12, '2027-01-01 03:50:50.464978+00', 'tell', 5, 'complete', 32, 12, '{"heat": 50, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"rate": 32.0, "set": 1.0}, "noises": {"rate": 0.25}}');
INSERT INTO public.askew_events VALUES (9, 13, '2027-01-01 03:50:50.466251+00', 'correct', 5, 'complete', 32, 12, '{"heat": 50, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"rate": 32.0, "set": 1.0}, "noises": {"rate": 0.25}, "confirmed": ["rate", "set"]}');
INSERT INTO public.askew_pool_cells VALUES (1, 'well', 0, '["DMF-20", "DMF-30", "DMF-40", "DMF-50", "DMF-60", "DMF-70", "DMF-80", "DMF-90", "DMF-100", "EtOH-20", "EtOH-30", "EtOH-40", "EtOH-50", "EtOH-60", "EtOH-70", "EtOH-80", "EtOH-90", "EtOH-100", "THF-20", "THF-30", "THF-40", "THF-50", "THF-60", "THF-70", "THF-80", "THF-90", "THF-100"]');
INSERT INTO public.askew_pool_cells VALUES (1, 'heat', 0, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100]');
INSERT INTO public.askew_pool_cells VALUES (1, 'solvent', 0, '["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (1, 'well', 27, '["water-20", "water-30", "water-40", "water-50", "water-60", "water-70", "water-80", "water-90", "water-100", "water-110", "water-120", "DMF-110", "DMF-120", "THF-110", "THF-120"]');
INSERT INTO public.askew_pool_cells VALUES (1, 'heat', 27, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 110, 120, 110, 120]');
INSERT INTO public.askew_pool_cells VALUES (1, 'solvent', 27, '["water", "water", "water", "water", "water", "water", "water", "water", "water", "water", "water", "DMF", "DMF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (3, 'well', 0, '["DMF-20", "DMF-30", "DMF-40", "DMF-50", "DMF-60", "DMF-70", "DMF-80", "DMF-90", "DMF-100", "EtOH-20", "EtOH-30", "EtOH-40", "EtOH-50", "EtOH-60", "EtOH-70", "EtOH-80", "EtOH-90", "EtOH-100", "THF-20", "THF-30", "THF-40", "THF-50", "THF-60", "THF-70", "THF-80", "THF-90", "THF-100"]');
INSERT INTO public.askew_pool_cells VALUES (3, 'heat', 0, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100]');
INSERT INTO public.askew_pool_cells VALUES (3, 'solvent', 0, '["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (3, 'well', 27, '["water-20", "water-30", "water-40", "water-50", "water-60", "water-70", "water-80", "water-90", "water-100", "water-110", "water-120", "DMF-110", "DMF-120", "THF-110", "THF-120"]');
INSERT INTO public.askew_pool_cells VALUES (3, 'heat', 27, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 110, 120, 110, 120]');
INSERT INTO public.askew_pool_cells VALUES (3, 'solvent', 27, '["water", "water", "water", "water", "water", "water", "water", "water", "water", "water", "water", "DMF", "DMF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (4, 'well', 0, '["DMF-20", "DMF-30", "DMF-40", "DMF-50", "DMF-60", "DMF-70", "DMF-80", "DMF-90", "DMF-100", "EtOH-20", "EtOH-30", "EtOH-40", "EtOH-50", "EtOH-60", "EtOH-70", "EtOH-80", "EtOH-90", "EtOH-100", "THF-20", "THF-30", "THF-40", "THF-50", "THF-60", "THF-70", "THF-80", "THF-90", "THF-100"]');
INSERT INTO public.askew_pool_cells VALUES (4, 'heat', 0, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100]');
INSERT INTO public.askew_pool_cells VALUES (4, 'solvent', 0, '["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (4, 'well', 27, '["water-20", "water-30", "water-40", "water-50", "water-60", "water-70", "water-80", "water-90", "water-100", "water-110", "water-120", "DMF-110", "DMF-120", "THF-110", "THF-120"]');
INSERT INTO public.askew_pool_cells VALUES (4, 'heat', 27, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 110, 120, 110, 120]');
INSERT INTO public.askew_pool_cells VALUES (4, 'solvent', 27, '["water", "water", "water", "water", "water", "water", "water", "water", "water", "water", "water", "DMF", "DMF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (5, 'well', 0, '["DMF-20", "DMF-30", "DMF-40", "DMF-50", "DMF-60", "DMF-70", "DMF-80", "DMF-90", "DMF-100", "EtOH-20", "EtOH-30", "EtOH-40", "EtOH-50", "EtOH-60", "EtOH-70", "EtOH-80", "EtOH-90", "EtOH-100", "THF-20", "THF-30", "THF-40", "THF-50", "THF-60", "THF-70", "THF-80", "THF-90", "THF-100"]');
INSERT INTO public.askew_pool_cells VALUES (5, 'heat', 0, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100]');
INSERT INTO public.askew_pool_cells VALUES (5, 'solvent', 0, '["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (5, 'well', 27, '["water-20", "water-30", "water-40", "water-50", "water-60", "water-70", "water-80", "water-90", "water-100", "water-110", "water-120", "DMF-110", "DMF-120", "THF-110", "THF-120"]');
INSERT INTO public.askew_pool_cells VALUES (5, 'heat', 27, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 110, 120, 110, 120]');
INSERT INTO public.askew_pool_cells VALUES (5, 'solvent', 27, '["water", "water", "water", "water", "water", "water", "water", "water", "water", "water", "water", "DMF", "DMF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (6, 'well', 0, '["DMF-20", "DMF-30", "DMF-40", "DMF-50", "DMF-60", "DMF-70", "DMF-80", "DMF-90", "DMF-100", "EtOH-20", "EtOH-30", "EtOH-40", "EtOH-50", "EtOH-60", "EtOH-70", "EtOH-80", "EtOH-90", "EtOH-100", "THF-20", "THF-30", "THF-40", "THF-50", "THF-60", "THF-70", "THF-80", "THF-90", "THF-100"]');
INSERT INTO public.askew_pool_cells VALUES (6, 'heat', 0, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100]');
INSERT INTO public.askew_pool_cells VALUES (6, 'solvent', 0, '["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (7, 'well', 0, '["DMF-20", "DMF-30", "DMF-40", "DMF-50", "DMF-60", "DMF-70", "DMF-80", "DMF-90", "DMF-100", "EtOH-20", "EtOH-30", "EtOH-40", "EtOH-50", "EtOH-60", "EtOH-70", "EtOH-80", "EtOH-90", "EtOH-100", "THF-20", "THF-30", "THF-40", "THF-50", "THF-60", "THF-70", "THF-80", "THF-90", "THF-100"]');
INSERT INTO public.askew_pool_cells VALUES (7, 'heat', 0, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100]');
INSERT INTO public.askew_pool_cells VALUES (7, 'solvent', 0, '["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]');
INSERT INTO public.askew_pool_cells VALUES (9, 'well', 0, '["DMF-20", "DMF-30", "DMF-40", "DMF-50", "DMF-60", "DMF-70", "DMF-80", "DMF-90", "DMF-100", "EtOH-20", "EtOH-30", "EtOH-40", "EtOH-50", "EtOH-60", "EtOH-70", "EtOH-80", "EtOH-90", "EtOH-100", "THF-20", "THF-30", "THF-40", "THF-50", "THF-60", "THF-70", "THF-80", "THF-90", "THF-100"]');
INSERT INTO public.askew_pool_cells VALUES (9, 'heat', 0, '[20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100, 20, 30, 40, 50, 60, 70, 80, 90, 100]');
INSERT INTO public.askew_pool_cells VALUES (9, 'solvent', 0, '["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]');
INSERT INTO public.askew_studies VALUES (1, 'plate', '2027-01-01 03:50:48.922029+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "yield", "goal": "max", "noise": 0.05}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (2, 'ranges', '2027-01-01 03:50:49.232966+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "min"}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 3, "budget": null}');
INSERT INTO public.askew_studies VALUES (3, 'estimated', '2027-01-01 03:50:49.545211+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "ec-gp-ucb", "policy_options": {}, "repeats": true, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (4, 'phased', '2027-01-01 03:50:49.674604+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "phased", "policy_options": {"norm_bound": 1.0, "noise": 0.05, "ridge": 0.25, "lengthscale": null, "first_episode": 8, "kernel": {"kind": "matern", "nu": 2.5, "lengthscale": 1.0, "categorical": []}}, "repeats": true, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (5, 'balancing', '2027-01-01 03:50:49.787342+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "balancing", "policy_options": {"norm_bound": 1.0, "noise": 0.05, "ridge": 0.25, "lengthscale": 0.5, "horizon": 200, "reward_range": 2.0}, "repeats": true, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (6, 'several', '2027-01-01 03:50:49.916891+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "yield", "goal": "max", "bounds": [-10.0, null], "weight": 2.0}, {"name": "heat", "goal": "min"}, {"name": "pH", "near": 7.0, "at_most": 9.0, "noise": 0.1}, {"name": "haze", "at_least": 0.0}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (7, 'informed pool', '2027-01-01 03:50:50.04506+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (8, 'informed box', '2027-01-01 03:50:50.158135+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (9, 'annotated', '2027-01-01 03:50:50.442849+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "rate", "goal": "max", "log": true}, {"name": "set", "at_least": 0.5, "binary": true}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 0, "budget": null}');
INSERT INTO public.askew_version VALUES ('0003');
SELECT pg_catalog.setval('public.askew_bandits_id_seq', 1, false);
SELECT pg_catalog.setval('public.askew_studies_id_seq', 9, true);
ALTER TABLE ONLY public.askew_bandit_counts
    ADD CONSTRAINT askew_bandit_counts_pkey PRIMARY KEY (bandit_id);
ALTER TABLE ONLY public.askew_bandits
    ADD CONSTRAINT askew_bandits_name_key UNIQUE (name);
ALTER TABLE ONLY public.askew_bandits
    ADD CONSTRAINT askew_bandits_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.askew_decisions
    ADD CONSTRAINT askew_decisions_bandit_id_id_key UNIQUE (bandit_id, id);
ALTER TABLE ONLY public.askew_decisions
    ADD CONSTRAINT askew_decisions_pkey PRIMARY KEY (bandit_id, number);
ALTER TABLE ONLY public.askew_events
    ADD CONSTRAINT askew_events_pkey PRIMARY KEY (study_id, number);
ALTER TABLE ONLY public.askew_lessons
    ADD CONSTRAINT askew_lessons_pkey PRIMARY KEY (bandit_id, number);
ALTER TABLE ONLY public.askew_logs
    ADD CONSTRAINT askew_logs_pkey PRIMARY KEY (bandit_id, fingerprint);
ALTER TABLE ONLY public.askew_offers
    ADD CONSTRAINT askew_offers_pkey PRIMARY KEY (bandit_id, digest);
ALTER TABLE ONLY public.askew_pool_cells
    ADD CONSTRAINT askew_pool_cells_pkey PRIMARY KEY (study_id, name, first_row);
ALTER TABLE ONLY public.askew_snapshots
    ADD CONSTRAINT askew_snapshots_pkey PRIMARY KEY (bandit_id, format);
ALTER TABLE ONLY public.askew_studies
    ADD CONSTRAINT askew_studies_name_key UNIQUE (name);
ALTER TABLE ONLY public.askew_studies
    ADD CONSTRAINT askew_studies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.askew_version
    ADD CONSTRAINT askew_version_pkc PRIMARY KEY (version_num);
CREATE INDEX askew_offers_by_use ON public.askew_offers USING btree (bandit_id, last_used);
ALTER TABLE ONLY public.askew_bandit_counts
    ADD CONSTRAINT askew_bandit_counts_bandit_id_fkey FOREIGN KEY (bandit_id) REFERENCES public.askew_bandits(id);
ALTER TABLE ONLY public.askew_decisions
    ADD CONSTRAINT askew_decisions_bandit_id_fkey FOREIGN KEY (bandit_id) REFERENCES public.askew_bandits(id);
ALTER TABLE ONLY public.askew_events
    ADD CONSTRAINT askew_events_study_id_fkey FOREIGN KEY (study_id) REFERENCES public.askew_studies(id);
ALTER TABLE ONLY public.askew_lessons
    ADD CONSTRAINT askew_lessons_bandit_id_fkey FOREIGN KEY (bandit_id) REFERENCES public.askew_bandits(id);
ALTER TABLE ONLY public.askew_logs
    ADD CONSTRAINT askew_logs_bandit_id_fkey FOREIGN KEY (bandit_id) REFERENCES public.askew_bandits(id);
ALTER TABLE ONLY public.askew_offers
    ADD CONSTRAINT askew_offers_bandit_id_fkey FOREIGN KEY (bandit_id) REFERENCES public.askew_bandits(id);
ALTER TABLE ONLY public.askew_pool_cells
    ADD CONSTRAINT askew_pool_cells_study_id_fkey FOREIGN KEY (study_id) REFERENCES public.askew_studies(id);
ALTER TABLE ONLY public.askew_snapshots
    ADD CONSTRAINT askew_snapshots_bandit_id_fkey FOREIGN KEY (bandit_id) REFERENCES public.askew_bandits(id);
