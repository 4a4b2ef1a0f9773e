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
INSERT INTO public.askew_events VALUES (1, 0, '2027-01-01 01:59:34.471827+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (1, 1, '2027-01-01 01:59:34.506191+00', 'ask', 0, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 2, '2027-01-01 01:59:34.514362+00', 'tell', 0, 'complete', 0.1744, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 3, '2027-01-01 01:59:34.519477+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 4, '2027-01-01 01:59:34.52621+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 5, '2027-01-01 01:59:34.711339+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8629374806521634, 0.4940168046851793, -0.0050271761859552845, 0.15041550779928708, -1.1006565589009059, -5.001304920203837]}, "results": 2, "revision": 0}}');
INSERT INTO public.askew_events VALUES (1, 6, '2027-01-01 01:59:34.711339+00', 'ask', 2, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', 0.12506050250559836, -0.36073497304075824, 0.573122968996316, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 7, '2027-01-01 01:59:34.71612+00', 'tell', 2, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 8, '2027-01-01 01:59:34.728521+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 42, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": [9, 10, 11, 12, 13, 14, 15, 16, 17]}');
INSERT INTO public.askew_events VALUES (1, 9, '2027-01-01 01:59:34.735959+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8593800108078853, 0.4874337452642981, 0.023445601483330844, 0.012080749876186625, -1.0961060333690125, -5.001647179205114]}, "results": 3, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 10, '2027-01-01 01:59:34.735959+00', 'ask', 3, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', 0.00312930660388217, -1.4646637434998173, 0.7619510055883839, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 11, '2027-01-01 01:59:34.738316+00', 'tell', 3, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 12, '2027-01-01 01:59:34.743512+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.9000019360805249, 0.5065381604850462, 0.10024162768396867, -0.0012712433855497363, -1.2277480638851306, -5.003284906740665]}, "results": 4, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 13, '2027-01-01 01:59:34.743512+00', 'ask', 4, 'pending', NULL, 6, '{"heat": 80, "solvent": "DMF"}', 0.04192885983943748, -1.0442139457854442, 0.43395440749033054, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (1, 14, '2027-01-01 01:59:34.745746+00', 'tell', 4, 'complete', -0.0576, 6, '{"heat": 80, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 15, '2027-01-01 01:59:34.750811+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8663554104687781, 0.45506064814173214, 0.12846750320255845, 0.0031245478521646497, -1.1455690423474991, -5.002291652813016]}, "results": 5, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 16, '2027-01-01 01:59:34.750811+00', 'ask', 5, 'pending', NULL, 21, '{"heat": 50, "solvent": "THF"}', 0.13035745155570094, -0.09371450554276073, 0.3529008893131682, 'predicted good, and could beat the best; the nearest run gave 0.174, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 17, '2027-01-01 01:59:34.752961+00', 'tell', 5, 'complete', 0.07040000000000002, 21, '{"heat": 50, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 18, '2027-01-01 01:59:34.757517+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8663554104687781, 0.45506064814173214, 0.12846750320255845, 0.0031245478521646497, -1.1455690423474991, -5.002291652813016]}, "results": 6, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 19, '2027-01-01 01:59:34.757517+00', 'ask', 6, 'pending', NULL, 23, '{"heat": 70, "solvent": "THF"}', 0.11167445256695105, -0.06647158295361624, 0.2891058589700375, 'predicted close to the best so far; the nearest run gave 0.174, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 20, '2027-01-01 01:59:34.759752+00', 'tell', 6, 'complete', 0.19840000000000002, 23, '{"heat": 70, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 21, '2027-01-01 01:59:34.76457+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8645201017677011, 0.41039988438957786, 0.043504884405466994, 0.04451332687427134, -1.1475312734087966, -5.026488848063813]}, "results": 7, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 22, '2027-01-01 01:59:34.76457+00', 'ask', 7, 'pending', NULL, 24, '{"heat": 80, "solvent": "THF"}', 0.1509439408161821, -0.014795218437157476, 0.3166831000695217, 'predicted close to the best so far; the nearest run gave 0.198, with heat 70', NULL);
INSERT INTO public.askew_events VALUES (1, 23, '2027-01-01 01:59:34.766706+00', 'tell', 7, 'complete', 0.14240000000000003, 24, '{"heat": 80, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 24, '2027-01-01 01:59:34.771375+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8623710790722576, 0.41345935338064366, 0.04178860514761979, -0.008792277929255743, -1.1867387318905642, -5.028877922234445]}, "results": 8, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 25, '2027-01-01 01:59:34.771375+00', 'ask', 8, 'pending', NULL, 25, '{"heat": 90, "solvent": "THF"}', 0.11224516498091153, -0.04243170768251403, 0.25793893188282885, 'little is known here, so it could surprise; the nearest run gave 0.142, with heat 80', NULL);
INSERT INTO public.askew_events VALUES (1, 26, '2027-01-01 01:59:34.773382+00', 'tell', 8, 'complete', 0.006400000000000017, 25, '{"heat": 90, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 27, '2027-01-01 01:59:34.778597+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0526117269732076, 0.4450513903174258, 0.00063178930972075, 0.12703511468010087, -1.2640381490484203, -5.026073293870887]}, "results": 9, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 28, '2027-01-01 01:59:34.778597+00', 'ask', 9, 'pending', NULL, 31, '{"heat": 60, "solvent": "water"}', 0.06841258363121663, -0.84140250243095, 0.31119065580401295, 'little is known here, so it could surprise; the nearest run gave 0.174, with solvent THF', NULL);
INSERT INTO public.askew_events VALUES (1, 29, '2027-01-01 01:59:34.780719+00', 'tell', 9, 'complete', 0.9744, 31, '{"heat": 60, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 30, '2027-01-01 01:59:34.786555+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.6002310676632141, 0.36464558761099264, -0.032960761942464736, 0.4204497280980025, -0.4167807856398489, -5.2662089191203485]}, "results": 10, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 31, '2027-01-01 01:59:34.786555+00', 'ask', 10, 'pending', NULL, 29, '{"heat": 40, "solvent": "water"}', 0.7505762222906222, 0.13763125537419396, 1.3635211892070505, 'predicted good, and could beat the best; the nearest run gave 0.974, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 32, '2027-01-01 01:59:34.788711+00', 'tell', 10, 'complete', 0.6863999999999999, 29, '{"heat": 40, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 33, '2027-01-01 01:59:34.794089+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.5467543798615659, 0.5729824139026918, -0.10883679776018616, -0.10870333626742767, -0.033886949698497704, -5.339542765636339]}, "results": 11, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 34, '2027-01-01 01:59:34.794089+00', 'ask', 11, 'pending', NULL, 33, '{"heat": 80, "solvent": "water"}', 0.8331413924714741, 0.45490674229401107, 1.2113760426489373, 'predicted close to the best so far; the nearest run gave 0.974, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 35, '2027-01-01 01:59:34.796316+00', 'tell', 11, 'complete', 0.9424, 33, '{"heat": 80, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 36, '2027-01-01 01:59:34.802364+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.29353087497313557, 0.9067844200600846, 0.3043459347889278, -0.6619814200933589, 0.04385085295621449, -5.576892134640539]}, "results": 12, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 37, '2027-01-01 01:59:34.802364+00', 'ask', 12, 'pending', NULL, 32, '{"heat": 70, "solvent": "water"}', 0.9824783824701729, 0.8459613281346426, 1.1189954368057031, 'predicted to beat the best so far; the nearest run gave 0.974, with heat 60', NULL);
INSERT INTO public.askew_events VALUES (1, 38, '2027-01-01 01:59:34.804499+00', 'tell', 12, 'complete', 0.9984, 32, '{"heat": 70, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 39, '2027-01-01 01:59:34.809537+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.21081077097268575, 0.8925554459551419, 0.37067672897285897, -0.8232891866765637, -0.06552692350651268, -5.779874383131307]}, "results": 13, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 40, '2027-01-01 01:59:34.809537+00', 'ask', 13, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', 0.44747723926522714, 0.044648465358159695, 0.8422529628078257, 'little is known here, so it could surprise; the nearest run gave 0.686, with heat 40', NULL);
INSERT INTO public.askew_events VALUES (1, 41, '2027-01-01 01:59:34.812063+00', 'tell', 13, 'complete', 0.07840000000000003, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 42, '2027-01-01 01:59:34.813882+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 43, '2027-01-01 01:59:34.819943+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.2089002814587626, 0.6773107088253498, -0.15249875809292493, -0.46155730192729516, -0.3096781637120528, -5.749823770194861]}, "results": 15, "revision": 1}}');
INSERT INTO public.askew_events VALUES (1, 44, '2027-01-01 01:59:34.819943+00', 'ask', 15, 'pending', NULL, 34, '{"heat": 90, "solvent": "water"}', 0.7837430708302033, 0.5764582030051157, 0.9910279386552909, 'predicted close to the best so far; the nearest run gave 0.942, with heat 80', NULL);
INSERT INTO public.askew_events VALUES (1, 45, '2027-01-01 01:59:34.819943+00', 'ask', 16, 'pending', NULL, 30, '{"heat": 50, "solvent": "water"}', 0.8606454530423973, 0.7151349399038665, 1.0061559661809283, 'predicted close to the best so far; the nearest run gave 0.686, with heat 40', NULL);
INSERT INTO public.askew_events VALUES (1, 46, '2027-01-01 01:59:34.819943+00', 'ask', 17, 'pending', NULL, 35, '{"heat": 100, "solvent": "water"}', 0.5810222722457555, 0.29202471388196805, 0.8700198306095431, 'little is known here, so it could surprise; the nearest run gave -0.0816, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (1, 47, '2027-01-01 01:59:34.819943+00', 'ask', 18, 'pending', NULL, 36, '{"heat": 110, "solvent": "water"}', 0.3398663844364221, -0.0851234598893838, 0.7420699920210749, 'little is known here, so it could surprise; the nearest run gave -0.0816, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (1, 48, '2027-01-01 01:59:34.819943+00', 'ask', 19, 'pending', NULL, 4, '{"heat": 60, "solvent": "DMF"}', 0.2258815280709254, -0.12337276633839198, 0.5419678424894533, 'little is known here, so it could surprise; the nearest run gave -0.0576, with heat 80', NULL);
INSERT INTO public.askew_events VALUES (1, 49, '2027-01-01 01:59:34.822999+00', 'fail', 15, 'failed', NULL, 34, '{"heat": 90, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (1, 50, '2027-01-01 01:59:34.824926+00', 'fail', 16, 'failed', NULL, 30, '{"heat": 50, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (1, 51, '2027-01-01 01:59:34.826821+00', 'cancel', 17, 'cancelled', NULL, 35, '{"heat": 100, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 52, '2027-01-01 01:59:34.829113+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (1, 53, '2027-01-01 01:59:34.83162+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 0, '2027-01-01 01:59:34.85828+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "box", "factors": [{"name": "heat", "kind": "real", "low": 20.0, "high": 100.0, "log": false, "step": null}, {"name": "solvent", "kind": "choice", "levels": ["DMF", "EtOH", "THF"], "numeric": false}], "constraints": []}');
INSERT INTO public.askew_events VALUES (2, 1, '2027-01-01 01:59:34.889022+00', 'ask', 0, 'pending', NULL, NULL, '{"heat": 57.42, "solvent": "THF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 2, '2027-01-01 01:59:34.892516+00', 'tell', 0, 'complete', 0.15522544000000002, NULL, '{"heat": 57.42, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 3, '2027-01-01 01:59:34.899708+00', 'ask', 1, 'pending', NULL, NULL, '{"heat": 98.48, "solvent": "DMF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 4, '2027-01-01 01:59:34.90201+00', 'tell', 1, 'complete', -0.37161216, NULL, '{"heat": 98.48, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 5, '2027-01-01 01:59:34.910442+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8699254807362844, 0.4923643232792535, -0.01001837586802554, 0.17830754621442013, -1.0754274406256523, -5.0011079796279185]}, "results": 2, "revision": 0}}');
INSERT INTO public.askew_events VALUES (2, 6, '2027-01-01 01:59:34.910442+00', 'ask', 2, 'pending', NULL, NULL, '{"heat": 22.99, "solvent": "EtOH"}', -0.12290840493249892, -1.3285923712636043, 1.19253339473194, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 7, '2027-01-01 01:59:34.913801+00', 'tell', 2, 'complete', -0.41036004000000015, NULL, '{"heat": 22.99, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 8, '2027-01-01 01:59:34.916518+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "box", "factors": [{"name": "heat", "kind": "real", "low": 20.0, "high": 120.0, "log": false, "step": null}, {"name": "solvent", "kind": "choice", "levels": ["water", "DMF", "THF"], "numeric": false}], "constraints": []}');
INSERT INTO public.askew_events VALUES (2, 9, '2027-01-01 01:59:34.926462+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8602754696012599, 0.47646169383156656, 0.030262748057895816, -0.03943791452579748, -1.0794432794328521, -5.001487347157998]}, "results": 3, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 10, '2027-01-01 01:59:34.926462+00', 'ask', 3, 'pending', NULL, NULL, '{"heat": 77.43, "solvent": "water"}', -0.36140102419108905, -0.492477576220553, 0.24409512332806832, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 11, '2027-01-01 01:59:34.92906+00', 'tell', 3, 'complete', 0.96443004, NULL, '{"heat": 77.43, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 12, '2027-01-01 01:59:34.937186+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.9369439952281512, 0.44260668112851465, 0.0020496279369855664, 0.21889342930831673, -0.9025504897995216, -4.997674706626641]}, "results": 4, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 13, '2027-01-01 01:59:34.937186+00', 'ask', 4, 'pending', NULL, NULL, '{"heat": 119.47, "solvent": "THF"}', -0.2544474672015811, -1.3617524133115109, 1.635811744707975, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (2, 14, '2027-01-01 01:59:34.939423+00', 'tell', 4, 'complete', -0.8596643599999998, NULL, '{"heat": 119.47, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 15, '2027-01-01 01:59:34.951275+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.9353879780102691, 0.5236647070653897, -0.015649552425078234, -0.06827676704588181, -1.0673571115766665, -5.00330880602315]}, "results": 5, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 16, '2027-01-01 01:59:34.951275+00', 'ask', 5, 'pending', NULL, NULL, '{"heat": 120.0, "solvent": "DMF"}', -0.7442815827330326, -1.341281798672394, 0.04602344290045168, 'predicted good, and could beat the best; the nearest run gave -0.372, with heat 98.48', NULL);
INSERT INTO public.askew_events VALUES (2, 17, '2027-01-01 01:59:34.953869+00', 'tell', 5, 'complete', -1.0816000000000001, NULL, '{"heat": 120.0, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 18, '2027-01-01 01:59:34.962939+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.7614135487465313, 0.726162913245441, -0.14400427356810483, -0.4425651118051259, -1.0391440196530362, -5.04028848316381]}, "results": 6, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 19, '2027-01-01 01:59:34.962939+00', 'ask', 6, 'pending', NULL, NULL, '{"heat": 120.0, "solvent": "water"}', -0.8414610573885472, -1.3588464122315158, -0.3167109362577778, 'little is known here, so it could surprise; the nearest run gave -1.08, with solvent DMF', NULL);
INSERT INTO public.askew_events VALUES (2, 20, '2027-01-01 01:59:34.965437+00', 'tell', 6, 'complete', -0.08160000000000012, NULL, '{"heat": 120.0, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 21, '2027-01-01 01:59:34.974378+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.7658018579034049, 0.722747762308132, -0.1466627115921328, -0.39212505344063153, -0.9659239258113842, -5.03803865053859]}, "results": 7, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 22, '2027-01-01 01:59:34.974378+00', 'ask', 7, 'pending', NULL, NULL, '{"heat": 119.85, "solvent": "water"}', -0.7852006682746767, -1.5519772642853011, 0.3443000334572935, 'little is known here, so it could surprise; the nearest run gave -0.0816, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 23, '2027-01-01 01:59:34.976763+00', 'tell', 7, 'complete', -0.0753689999999998, NULL, '{"heat": 119.85, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 24, '2027-01-01 01:59:34.988167+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.9422535455855228, 0.2641200039599859, -0.05739548634516844, 0.33975180699208973, -1.051449491113944, -5.905855092173432]}, "results": 8, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 25, '2027-01-01 01:59:34.988167+00', 'ask', 8, 'pending', NULL, NULL, '{"heat": 20.0, "solvent": "DMF"}', -0.40862632580435465, -1.637390205789222, 1.5462878862222111, 'little is known here, so it could surprise; the nearest run gave -0.41, with solvent EtOH and heat 22.99', NULL);
INSERT INTO public.askew_events VALUES (2, 26, '2027-01-01 01:59:34.99057+00', 'tell', 8, 'complete', -0.9216, NULL, '{"heat": 20.0, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 27, '2027-01-01 01:59:35.002339+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0259565011912977, 0.28403899797150123, -0.1178057914512492, 0.3101890436386605, -0.9548483772077759, -5.916783704929309]}, "results": 9, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 28, '2027-01-01 01:59:35.002339+00', 'ask', 9, 'pending', NULL, NULL, '{"heat": 20.0, "solvent": "THF"}', -0.5810013238923413, -1.5300999573957792, 1.237962528357074, 'little is known here, so it could surprise; the nearest run gave -0.922, with solvent DMF', NULL);
INSERT INTO public.askew_events VALUES (2, 29, '2027-01-01 01:59:35.005162+00', 'tell', 9, 'complete', -0.7216, NULL, '{"heat": 20.0, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 30, '2027-01-01 01:59:35.018314+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0526802230104693, 0.3062584754596404, -0.14089942289966345, 0.24765432853948416, -0.9390730068556219, -5.915385164695589]}, "results": 10, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 31, '2027-01-01 01:59:35.018314+00', 'ask', 10, 'pending', NULL, NULL, '{"heat": 34.98, "solvent": "DMF"}', -0.6963462107173632, -1.3191931875821674, 0.22691352476372695, 'little is known here, so it could surprise; the nearest run gave -0.922, with heat 20', NULL);
INSERT INTO public.askew_events VALUES (2, 32, '2027-01-01 01:59:35.020923+00', 'tell', 10, 'complete', -0.43612816000000015, NULL, '{"heat": 34.98, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 33, '2027-01-01 01:59:35.032583+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.1128332275246515, 0.2937921620905257, -0.10200363382489253, 0.3737976305856945, -0.8721947574811388, -5.918364213953722]}, "results": 11, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 34, '2027-01-01 01:59:35.032583+00', 'ask', 11, 'pending', NULL, NULL, '{"heat": 20.0, "solvent": "water"}', -0.5359810763875492, -1.39092105718978, 1.2618948978814872, 'little is known here, so it could surprise; the nearest run gave -0.922, with solvent DMF', NULL);
INSERT INTO public.askew_events VALUES (2, 35, '2027-01-01 01:59:35.035062+00', 'tell', 11, 'complete', 0.07840000000000003, NULL, '{"heat": 20.0, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 36, '2027-01-01 01:59:35.047095+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.2558696038536687, 0.2831484907526972, -0.07416140770952244, 0.15556012590221485, -0.582335529811348, -5.915146873214638]}, "results": 12, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 37, '2027-01-01 01:59:35.047095+00', 'ask', 12, 'pending', NULL, NULL, '{"heat": 115.7, "solvent": "DMF"}', -0.9488364884603294, -1.1759791495632714, -0.7216938273573874, 'predicted close to the best so far; the nearest run gave -1.08, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 38, '2027-01-01 01:59:35.049903+00', 'tell', 12, 'complete', -0.9101160000000001, NULL, '{"heat": 115.7, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 39, '2027-01-01 01:59:35.064037+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.150027020647196, 0.2835792551479127, 0.05423301713827487, 0.03993520005021706, -0.5435426790370185, -5.947998256537444]}, "results": 13, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 40, '2027-01-01 01:59:35.064037+00', 'ask', 13, 'pending', NULL, NULL, '{"heat": 119.92, "solvent": "DMF"}', -1.0742887219617705, -1.1324294170310685, -1.0161480268924727, 'predicted close to the best so far; the nearest run gave -1.08, with heat 120', NULL);
INSERT INTO public.askew_events VALUES (2, 41, '2027-01-01 01:59:35.066859+00', 'tell', 13, 'complete', -1.0782745599999999, NULL, '{"heat": 119.92, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 42, '2027-01-01 01:59:35.068676+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33.0, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 43, '2027-01-01 01:59:35.117513+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0722823542637887, 0.4507839631570644, 0.010893557340348345, -0.03599504041831869, -0.44281182622723003, -6.868521340314865]}, "results": 15, "revision": 1}}');
INSERT INTO public.askew_events VALUES (2, 44, '2027-01-01 01:59:35.117513+00', 'ask', 15, 'pending', NULL, NULL, '{"heat": 119.93, "solvent": "DMF"}', -1.0777593138220771, -1.1084371109633042, -1.0470815166808503, 'predicted close to the best so far; the nearest run gave -1.08, with heat 119.9', NULL);
INSERT INTO public.askew_events VALUES (2, 45, '2027-01-01 01:59:35.117513+00', 'ask', 16, 'pending', NULL, NULL, '{"heat": 119.64, "solvent": "DMF"}', -1.0671025612391738, -1.0976858918670511, -1.0365192306112962, 'predicted close to the best so far; the nearest run gave -1.08, with heat 119.9', NULL);
INSERT INTO public.askew_events VALUES (2, 46, '2027-01-01 01:59:35.117513+00', 'ask', 17, 'pending', NULL, NULL, '{"heat": 119.74, "solvent": "DMF"}', -1.0707988879753234, -1.101312396421306, -1.0402853795293403, 'predicted close to the best so far; the nearest run gave -1.08, with heat 119.9', NULL);
INSERT INTO public.askew_events VALUES (2, 47, '2027-01-01 01:59:35.117513+00', 'ask', 18, 'pending', NULL, NULL, '{"heat": 119.87, "solvent": "DMF"}', -1.075570363325773, -1.1061496004323044, -1.0449911262192417, 'predicted close to the best so far; the nearest run gave -1.08, with heat 119.9', NULL);
INSERT INTO public.askew_events VALUES (2, 48, '2027-01-01 01:59:35.117513+00', 'ask', 19, 'pending', NULL, NULL, '{"heat": 119.96, "solvent": "DMF"}', -1.0788505784047118, -1.1095952496707058, -1.0481059071387175, 'predicted close to the best so far; the nearest run gave -1.08, with heat 119.9', NULL);
INSERT INTO public.askew_events VALUES (2, 49, '2027-01-01 01:59:35.121035+00', 'fail', 15, 'failed', NULL, NULL, '{"heat": 119.93, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (2, 50, '2027-01-01 01:59:35.122881+00', 'fail', 16, 'failed', NULL, NULL, '{"heat": 119.64, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (2, 51, '2027-01-01 01:59:35.124564+00', 'cancel', 17, 'cancelled', NULL, NULL, '{"heat": 119.74, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 52, '2027-01-01 01:59:35.126288+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62.0, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (2, 53, '2027-01-01 01:59:35.127894+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33.0, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 0, '2027-01-01 01:59:35.150553+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (3, 1, '2027-01-01 01:59:35.15744+00', 'ask', 0, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 6.895493661361633, "revision": 0}}');
INSERT INTO public.askew_events VALUES (3, 2, '2027-01-01 01:59:35.159206+00', 'tell', 0, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 3, '2027-01-01 01:59:35.161128+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 8.512635788544493, "revision": 0}}');
INSERT INTO public.askew_events VALUES (3, 4, '2027-01-01 01:59:35.162685+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 5, '2027-01-01 01:59:35.164508+00', 'ask', 2, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 9.807919273111375, "revision": 0}}');
INSERT INTO public.askew_events VALUES (3, 6, '2027-01-01 01:59:35.166079+00', 'tell', 2, 'complete', 0.1744, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 7, '2027-01-01 01:59:35.175172+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 42, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": [9, 10, 11, 12, 13, 14, 15, 16, 17]}');
INSERT INTO public.askew_events VALUES (3, 8, '2027-01-01 01:59:35.182732+00', 'ask', 3, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 10.870870209804245, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 9, '2027-01-01 01:59:35.184399+00', 'tell', 3, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 10, '2027-01-01 01:59:35.18634+00', 'ask', 4, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 11.802077475379287, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 11, '2027-01-01 01:59:35.187856+00', 'tell', 4, 'complete', 0.07840000000000003, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 12, '2027-01-01 01:59:35.189626+00', 'ask', 5, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 12.671872043103072, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 13, '2027-01-01 01:59:35.191125+00', 'tell', 5, 'complete', -1.0816000000000001, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 14, '2027-01-01 01:59:35.192911+00', 'ask', 6, 'pending', NULL, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 12.859703250304635, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 15, '2027-01-01 01:59:35.194465+00', 'tell', 6, 'complete', -0.8816000000000002, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 16, '2027-01-01 01:59:35.196282+00', 'ask', 7, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, 'Spreading out, until there are results to estimate the constants from.', '{"tag": {"gap": 11.880026820373004, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 17, '2027-01-01 01:59:35.198116+00', 'tell', 7, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 18, '2027-01-01 01:59:35.205588+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"constants": {"lengthscale": 0.21, "norm_bound": 1.3576809515225348, "noise": 0.0867725368169377, "epsilon": 0.0, "offset": -0.43060000000000004}, "results": 8, "revision": 1}');
INSERT INTO public.askew_events VALUES (3, 19, '2027-01-01 01:59:35.205588+00', 'ask', 8, 'pending', NULL, 32, '{"heat": 70, "solvent": "water"}', -0.3646078886276005, -11.493732395202821, 10.764516617947619, 'Could be as good as 10.53, by a confidence width of 10.89.', '{"tag": {"gap": 21.78686535804747, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 20, '2027-01-01 01:59:35.20802+00', 'tell', 8, 'complete', 0.9984, 32, '{"heat": 70, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 21, '2027-01-01 01:59:35.20996+00', 'ask', 9, 'pending', NULL, 5, '{"heat": 70, "solvent": "DMF"}', -0.5154450873180224, -12.15511396567891, 11.124223791042864, 'Could be as good as 10.89, by a confidence width of 11.4.', '{"tag": {"gap": 22.807954101618805, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 22, '2027-01-01 01:59:35.211586+00', 'tell', 9, 'complete', -0.0016, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 23, '2027-01-01 01:59:35.213363+00', 'ask', 10, 'pending', NULL, 25, '{"heat": 90, "solvent": "THF"}', -0.3703777999215206, -11.386062184862515, 10.645306585019474, 'Could be as good as 10.41, by a confidence width of 10.78.', '{"tag": {"gap": 21.55998511477902, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 24, '2027-01-01 01:59:35.214965+00', 'tell', 10, 'complete', 0.006400000000000017, 25, '{"heat": 90, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 25, '2027-01-01 01:59:35.216791+00', 'ask', 11, 'pending', NULL, 30, '{"heat": 50, "solvent": "water"}', 0.45646076749296643, -9.579949158152223, 10.492870693138157, 'Could be as good as 10.26, by a confidence width of 9.801.', '{"tag": {"gap": 19.60143619618741, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 26, '2027-01-01 01:59:35.218437+00', 'tell', 11, 'complete', 0.8704000000000001, 30, '{"heat": 50, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 27, '2027-01-01 01:59:35.220189+00', 'ask', 12, 'pending', NULL, 34, '{"heat": 90, "solvent": "water"}', 0.3240554527280995, -9.818712754357204, 10.466823659813404, 'Could be as good as 10.23, by a confidence width of 9.907.', '{"tag": {"gap": 19.81415275906764, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 28, '2027-01-01 01:59:35.221832+00', 'tell', 12, 'complete', 0.8064, 34, '{"heat": 90, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 29, '2027-01-01 01:59:35.223561+00', 'ask', 13, 'pending', NULL, 3, '{"heat": 50, "solvent": "DMF"}', -0.3179323352381005, -10.991238149930048, 10.355373479453846, 'Could be as good as 10.12, by a confidence width of 10.44.', '{"tag": {"gap": 20.875227974280925, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 30, '2027-01-01 01:59:35.225215+00', 'tell', 13, 'complete', -0.1296, 3, '{"heat": 50, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 31, '2027-01-01 01:59:35.226768+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 32, '2027-01-01 01:59:35.229552+00', 'ask', 15, 'pending', NULL, 7, '{"heat": 90, "solvent": "DMF"}', -0.40382434331893907, -11.406448296977098, 10.598799610339219, 'Could be as good as 10.36, by a confidence width of 10.77.', '{"tag": {"gap": 21.53386425221335, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 33, '2027-01-01 01:59:35.229552+00', 'ask', 16, 'pending', NULL, 29, '{"heat": 40, "solvent": "water"}', 0.5953150717085913, -5.508935314996367, 6.69956545841355, 'Could be as good as 6.464, by a confidence width of 5.869.', '{"tag": {"gap": 15.636351270232616, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 34, '2027-01-01 01:59:35.229552+00', 'ask', 17, 'pending', NULL, 35, '{"heat": 100, "solvent": "water"}', 0.49491762480539375, -5.609332735350035, 6.599167984960824, 'Could be as good as 6.363, by a confidence width of 5.869.', '{"tag": {"gap": 15.736748690586285, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 35, '2027-01-01 01:59:35.229552+00', 'ask', 18, 'pending', NULL, 24, '{"heat": 80, "solvent": "THF"}', 0.12215499912085331, -6.167572056408425, 6.411882054650133, 'Could be as good as 6.176, by a confidence width of 6.054.', '{"tag": {"gap": 16.294988011644676, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 36, '2027-01-01 01:59:35.229552+00', 'ask', 19, 'pending', NULL, 2, '{"heat": 40, "solvent": "DMF"}', -0.40525460072229647, -6.538938188494474, 5.728428987049882, 'Could be as good as 5.493, by a confidence width of 5.898.', '{"tag": {"gap": 16.666354143730725, "revision": 1}}');
INSERT INTO public.askew_events VALUES (3, 37, '2027-01-01 01:59:35.231558+00', 'fail', 15, 'failed', NULL, 7, '{"heat": 90, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (3, 38, '2027-01-01 01:59:35.233097+00', 'fail', 16, 'failed', NULL, 29, '{"heat": 40, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (3, 39, '2027-01-01 01:59:35.234486+00', 'cancel', 17, 'cancelled', NULL, 35, '{"heat": 100, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 40, '2027-01-01 01:59:35.236027+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (3, 41, '2027-01-01 01:59:35.237562+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 0, '2027-01-01 01:59:35.259337+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (4, 1, '2027-01-01 01:59:35.266251+00', 'ask', 0, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 27 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 2, '2027-01-01 01:59:35.267941+00', 'tell', 0, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 3, '2027-01-01 01:59:35.270142+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, 'Episode 1: the least certain of 27 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 4, '2027-01-01 01:59:35.271716+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 5, '2027-01-01 01:59:35.273847+00', 'ask', 2, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 27 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 6, '2027-01-01 01:59:35.275484+00', 'tell', 2, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 7, '2027-01-01 01:59:35.284813+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 42, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": [9, 10, 11, 12, 13, 14, 15, 16, 17]}');
INSERT INTO public.askew_events VALUES (4, 8, '2027-01-01 01:59:35.288401+00', 'ask', 3, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 9, '2027-01-01 01:59:35.290032+00', 'tell', 3, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 10, '2027-01-01 01:59:35.291992+00', 'ask', 4, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 11, '2027-01-01 01:59:35.293741+00', 'tell', 4, 'complete', -1.0816000000000001, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 12, '2027-01-01 01:59:35.29578+00', 'ask', 5, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 13, '2027-01-01 01:59:35.297353+00', 'tell', 5, 'complete', 0.07840000000000003, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 14, '2027-01-01 01:59:35.299306+00', 'ask', 6, 'pending', NULL, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 15, '2027-01-01 01:59:35.300844+00', 'tell', 6, 'complete', -0.8816000000000002, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 16, '2027-01-01 01:59:35.302784+00', 'ask', 7, 'pending', NULL, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, 'Episode 1: the least certain of 33 active designs.', '{"tag": {"episode": 1}}');
INSERT INTO public.askew_events VALUES (4, 17, '2027-01-01 01:59:35.304575+00', 'tell', 7, 'complete', -0.0016, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 18, '2027-01-01 01:59:35.306857+00', 'ask', 8, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', -0.5716406959884588, -1.0466957966829598, -0.09658559529395788, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 19, '2027-01-01 01:59:35.308266+00', 'tell', 8, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 20, '2027-01-01 01:59:35.310186+00', 'ask', 9, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', -0.14335072839423058, -0.6391085871375153, 0.3524071303490542, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 21, '2027-01-01 01:59:35.311828+00', 'tell', 9, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 22, '2027-01-01 01:59:35.313734+00', 'ask', 10, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', -0.6171197473931679, -1.1127010016970422, -0.12153849308929349, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 23, '2027-01-01 01:59:35.315287+00', 'tell', 10, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 24, '2027-01-01 01:59:35.317215+00', 'ask', 11, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', -0.6834442804247347, -1.158901497605201, -0.2079870632442684, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 25, '2027-01-01 01:59:35.318709+00', 'tell', 11, 'complete', -1.0816000000000001, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 26, '2027-01-01 01:59:35.321753+00', 'ask', 12, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', -0.03154714395795444, -0.5271283982618287, 0.46403411034591974, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 27, '2027-01-01 01:59:35.32341+00', 'tell', 12, 'complete', 0.07840000000000003, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 28, '2027-01-01 01:59:35.325408+00', 'ask', 13, 'pending', NULL, 41, '{"heat": 120, "solvent": "THF"}', -0.7289233318294439, -1.2246811905727286, -0.23316547308615915, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 29, '2027-01-01 01:59:35.326934+00', 'tell', 13, 'complete', -0.8816000000000002, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 30, '2027-01-01 01:59:35.3285+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 31, '2027-01-01 01:59:35.33074+00', 'ask', 15, 'pending', NULL, 5, '{"heat": 70, "solvent": "DMF"}', -0.4848364827059215, -0.9207095170607069, -0.048963448351136085, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 32, '2027-01-01 01:59:35.33074+00', 'ask', 16, 'pending', NULL, 23, '{"heat": 70, "solvent": "THF"}', -0.6776420156507763, -1.2794642700363759, -0.07581976126517675, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 33, '2027-01-01 01:59:35.33074+00', 'ask', 17, 'pending', NULL, 32, '{"heat": 70, "solvent": "water"}', -0.04235156344283608, -0.6441738178284354, 0.5594706909427632, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 34, '2027-01-01 01:59:35.33074+00', 'ask', 18, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', -0.5716406959884588, -1.0466957966829598, -0.09658559529395788, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 35, '2027-01-01 01:59:35.33074+00', 'ask', 19, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', -0.6834442804247347, -1.158901497605201, -0.2079870632442684, 'Episode 2: the least certain of 33 active designs.', '{"tag": {"episode": 2}}');
INSERT INTO public.askew_events VALUES (4, 36, '2027-01-01 01:59:35.333571+00', 'fail', 15, 'failed', NULL, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (4, 37, '2027-01-01 01:59:35.335416+00', 'fail', 16, 'failed', NULL, 23, '{"heat": 70, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (4, 38, '2027-01-01 01:59:35.337811+00', 'cancel', 17, 'cancelled', NULL, 32, '{"heat": 70, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 39, '2027-01-01 01:59:35.340093+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (4, 40, '2027-01-01 01:59:35.342297+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 0, '2027-01-01 01:59:35.373176+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (5, 1, '2027-01-01 01:59:35.389886+00', 'ask', 0, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', 0, -1.7406683693968563, 1.7406683693968563, 'The choice of learner 1 of 1, which allows for a model error of 0.333.', '{"tag": {"learner": 0, "gap": 3.2097164356455887, "revision": 0}}');
INSERT INTO public.askew_events VALUES (5, 2, '2027-01-01 01:59:35.392918+00', 'tell', 0, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 3, '2027-01-01 01:59:35.395846+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', -0.02728970928539121, -2.461522304794117, 2.406942886223334, 'The choice of learner 1 of 1, which allows for a model error of 0.333.', '{"tag": {"learner": 0, "gap": 4.596844887869327, "revision": 0}}');
INSERT INTO public.askew_events VALUES (5, 4, '2027-01-01 01:59:35.398393+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 5, '2027-01-01 01:59:35.401214+00', 'ask', 2, 'pending', NULL, 26, '{"heat": 100, "solvent": "THF"}', -0.025341224410480822, -2.74393809368746, 2.693255644866498, 'The choice of learner 1 of 1, which allows for a model error of 0.333.', '{"tag": {"learner": 0, "gap": 5.165573435405834, "revision": 0}}');
INSERT INTO public.askew_events VALUES (5, 6, '2027-01-01 01:59:35.403598+00', 'tell', 2, 'complete', -0.2096, 26, '{"heat": 100, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 7, '2027-01-01 01:59:35.412702+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 42, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": [9, 10, 11, 12, 13, 14, 15, 16, 17]}');
INSERT INTO public.askew_events VALUES (5, 8, '2027-01-01 01:59:35.419228+00', 'ask', 3, 'pending', NULL, 37, '{"heat": 120, "solvent": "water"}', -0.03981454571920295, -2.8581707460976506, 2.7785416546592447, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.3650920976087715, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 9, '2027-01-01 01:59:35.421003+00', 'tell', 3, 'complete', -0.08160000000000012, 37, '{"heat": 120, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 10, '2027-01-01 01:59:35.422907+00', 'ask', 4, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', -0.11146395979983642, -3.1043133901073983, 2.881385470507725, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.714078557466999, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 11, '2027-01-01 01:59:35.424537+00', 'tell', 4, 'complete', 0.07840000000000003, 27, '{"heat": 20, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 12, '2027-01-01 01:59:35.426376+00', 'ask', 5, 'pending', NULL, 39, '{"heat": 120, "solvent": "DMF"}', -0.11793408702119493, -3.2507327450947963, 3.014864571052406, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.993977012999078, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 13, '2027-01-01 01:59:35.42815+00', 'tell', 5, 'complete', -1.0816000000000001, 39, '{"heat": 120, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 14, '2027-01-01 01:59:35.429929+00', 'ask', 6, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', -0.11205400968156809, -3.353910274192393, 3.129802254829257, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 6.212092225873526, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 15, '2027-01-01 01:59:35.431434+00', 'tell', 6, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 16, '2027-01-01 01:59:35.433084+00', 'ask', 7, 'pending', NULL, 32, '{"heat": 70, "solvent": "water"}', -0.05309628384512986, -2.8536409916972474, 2.747448424006988, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.3294691125561116, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 17, '2027-01-01 01:59:35.434591+00', 'tell', 7, 'complete', 0.9984, 32, '{"heat": 70, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 18, '2027-01-01 01:59:35.436391+00', 'ask', 8, 'pending', NULL, 31, '{"heat": 60, "solvent": "water"}', 0.6608793379577071, -1.1773632133445822, 2.4991218892599965, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 3.4048647994564543, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 19, '2027-01-01 01:59:35.4379+00', 'tell', 8, 'complete', 0.9744, 31, '{"heat": 60, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 20, '2027-01-01 01:59:35.439552+00', 'ask', 9, 'pending', NULL, 34, '{"heat": 90, "solvent": "water"}', 0.5609918566039414, -1.3644989240419885, 2.486482637249871, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 3.5793612581437357, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 21, '2027-01-01 01:59:35.441111+00', 'tell', 9, 'complete', 0.8064, 34, '{"heat": 90, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 22, '2027-01-01 01:59:35.442734+00', 'ask', 10, 'pending', NULL, 30, '{"heat": 50, "solvent": "water"}', 0.7006207969089169, -0.9990921268691979, 2.4003337206870317, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 3.1278055444081057, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 23, '2027-01-01 01:59:35.444481+00', 'tell', 10, 'complete', 0.8704000000000001, 30, '{"heat": 50, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 24, '2027-01-01 01:59:35.446256+00', 'ask', 11, 'pending', NULL, 5, '{"heat": 70, "solvent": "DMF"}', -0.6943459516432937, -3.831676148207342, 2.4429842449207544, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 6.003040089979972, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 25, '2027-01-01 01:59:35.447752+00', 'tell', 11, 'complete', -0.0016, 5, '{"heat": 70, "solvent": "DMF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 26, '2027-01-01 01:59:35.449433+00', 'ask', 12, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', -0.3505133461151712, -3.1787379215354874, 2.4777112293051453, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.384828847692509, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 27, '2027-01-01 01:59:35.451092+00', 'tell', 12, 'complete', 0.1744, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 28, '2027-01-01 01:59:35.45279+00', 'ask', 13, 'pending', NULL, 41, '{"heat": 120, "solvent": "THF"}', -0.1935848755155375, -2.877303466011877, 2.4901337149808023, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 5.095816877844555, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 29, '2027-01-01 01:59:35.454318+00', 'tell', 13, 'complete', -0.8816000000000002, 41, '{"heat": 120, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 30, '2027-01-01 01:59:35.455912+00', 'add', 14, 'complete', -0.25, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 31, '2027-01-01 01:59:35.458308+00', 'ask', 15, 'pending', NULL, 33, '{"heat": 80, "solvent": "water"}', 0.8272326964019241, -0.7790841851960593, 2.4335495779999077, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 2.941013460047843, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 32, '2027-01-01 01:59:35.458308+00', 'ask', 16, 'pending', NULL, 30, '{"heat": 50, "solvent": "water"}', 0.7669208109658494, -0.8012659915342064, 2.3351076134659055, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 2.96319526638599, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 33, '2027-01-01 01:59:35.458308+00', 'ask', 17, 'pending', NULL, 33, '{"heat": 80, "solvent": "water"}', 0.8272326964019241, -0.7790841851960593, 2.4335495779999077, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 2.941013460047843, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 34, '2027-01-01 01:59:35.458308+00', 'ask', 18, 'pending', NULL, 27, '{"heat": 20, "solvent": "water"}', 0.2041064040281582, -1.7822425405884417, 2.190455348644758, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 3.944171815440225, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 35, '2027-01-01 01:59:35.458308+00', 'ask', 19, 'pending', NULL, 31, '{"heat": 60, "solvent": "water"}', 0.8771661221871968, -0.5973524079922311, 2.351684652366625, 'The choice of learner 1 of 1, which allows for a model error of 0.306.', '{"tag": {"learner": 0, "gap": 2.7592816828440148, "revision": 1}}');
INSERT INTO public.askew_events VALUES (5, 36, '2027-01-01 01:59:35.460797+00', 'fail', 15, 'failed', NULL, 33, '{"heat": 80, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"retry": false, "error": "boiled dry"}');
INSERT INTO public.askew_events VALUES (5, 37, '2027-01-01 01:59:35.46217+00', 'fail', 16, 'failed', NULL, 30, '{"heat": 50, "solvent": "water"}', NULL, NULL, NULL, NULL, '{"retry": true, "error": ""}');
INSERT INTO public.askew_events VALUES (5, 38, '2027-01-01 01:59:35.463472+00', 'cancel', 17, 'cancelled', NULL, 33, '{"heat": 80, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 39, '2027-01-01 01:59:35.46494+00', 'tell', 18, 'complete', 0.5, NULL, '{"heat": 62, "solvent": "water"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (5, 40, '2027-01-01 01:59:35.46655+00', 'correct', 14, 'complete', -0.125, NULL, '{"heat": 33, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (6, 0, '2027-01-01 01:59:35.48869+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "withdrawn": []}');
INSERT INTO public.askew_events VALUES (6, 1, '2027-01-01 01:59:35.496979+00', 'ask', 0, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (6, 2, '2027-01-01 01:59:35.498805+00', 'tell', 0, 'complete', 0.1744, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"values": {"yield": 0.1744, "pH": 5.0}}');
INSERT INTO public.askew_events VALUES (6, 3, '2027-01-01 01:59:35.502397+00', 'ask', 1, 'pending', NULL, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, 'spreads the first runs over the space', NULL);
INSERT INTO public.askew_events VALUES (6, 4, '2027-01-01 01:59:35.504058+00', 'tell', 1, 'complete', -0.009599999999999997, 17, '{"heat": 100, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"yield": -0.009599999999999997, "pH": 5.5}}');
INSERT INTO public.askew_events VALUES (6, 5, '2027-01-01 01:59:35.510405+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8681548368167059, 0.4926142643004434, -0.0077848644474751835, 0.1833493715143495, -1.0813491513415725, -5.001102442270092]}, "results": 2, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 6, '2027-01-01 01:59:35.510405+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8655923834357934, 0.4933031082737871, -0.006430452866901451, 0.15528130727654949, -1.1031855784548015, -5.001250490968433]}, "results": 2, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 7, '2027-01-01 01:59:35.510405+00', 'ask', 2, 'pending', NULL, 0, '{"heat": 20, "solvent": "DMF"}', 0.12225177212320376, -0.4331337922801436, 0.6776373365265512, 'spreads the first runs over the space', '{"forecasts": {"pH": [5.209814854471044, 3.6616267764703805, 6.758002932471707]}}');
INSERT INTO public.askew_events VALUES (6, 8, '2027-01-01 01:59:35.512846+00', 'tell', 2, 'complete', -0.9216, 0, '{"heat": 20, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"values": {"yield": -0.9216, "pH": 6.0}}');
INSERT INTO public.askew_events VALUES (6, 9, '2027-01-01 01:59:35.518756+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8425841650714141, 0.49275181423103764, 0.03578127394737307, -0.110457322298948, -1.3380329950134444, -5.0034688859946534]}, "results": 3, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 10, '2027-01-01 01:59:35.518756+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8792127715699315, 0.4821447320376059, 0.030087332665959872, 0.015986498666363314, -1.2461077372276121, -5.002030174398602]}, "results": 3, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 11, '2027-01-01 01:59:35.518756+00', 'ask', 3, 'pending', NULL, 11, '{"heat": 40, "solvent": "EtOH"}', -0.12150736822946243, -1.7951381801102395, 1.552123443651314, 'spreads the first runs over the space', '{"forecasts": {"pH": [5.549487495554778, 4.006141784973753, 7.092833206135802]}}');
INSERT INTO public.askew_events VALUES (6, 12, '2027-01-01 01:59:35.520708+00', 'tell', 3, 'complete', 0.08639999999999998, 11, '{"heat": 40, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"yield": 0.08639999999999998, "pH": 6.5}}');
INSERT INTO public.askew_events VALUES (6, 13, '2027-01-01 01:59:35.526702+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.7993949095626639, 0.5558987456881228, 0.03586989340607017, -0.4676348792797096, -1.4468323882806542, -5.010664777551047]}, "results": 4, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 14, '2027-01-01 01:59:35.526702+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8988117500771364, 0.4363026924228093, 0.027377892057319466, 0.22323467252843354, -1.3459555258342752, -4.998493518451295]}, "results": 4, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 15, '2027-01-01 01:59:35.526702+00', 'ask', 4, 'pending', NULL, 6, '{"heat": 80, "solvent": "DMF"}', 0.0005395945561103427, -1.1380858646659318, 1.1391650537781521, 'spreads the first runs over the space', '{"forecasts": {"pH": [5.5841675706420935, 3.568861991751235, 7.599473149532953]}}');
INSERT INTO public.askew_events VALUES (6, 16, '2027-01-01 01:59:35.528728+00', 'tell', 4, 'complete', -0.0576, 6, '{"heat": 80, "solvent": "DMF"}', NULL, NULL, NULL, NULL, '{"values": {"yield": -0.0576, "pH": 7.0}}');
INSERT INTO public.askew_events VALUES (6, 17, '2027-01-01 01:59:35.535616+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.7087158530893104, 0.6490351413570132, 0.09092701416341306, -0.8870718710048451, -1.839659712700032, -5.028326925890423]}, "results": 5, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 18, '2027-01-01 01:59:35.535616+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.8766176979880859, 0.401014014920521, -0.057602285984163934, -0.031080631564906036, -1.4726155780320844, -4.998755084661503]}, "results": 5, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 19, '2027-01-01 01:59:35.535616+00', 'ask', 5, 'pending', NULL, 18, '{"heat": 20, "solvent": "THF"}', -0.005797438902908477, -1.1442822957707985, 1.1326874179649815, 'could beat the best so far; the nearest run gave yield -0.922, with solvent DMF', '{"forecasts": {"pH": [6.004886848567129, 3.8833996062027896, 8.126374090931467]}}');
INSERT INTO public.askew_events VALUES (6, 20, '2027-01-01 01:59:35.537805+00', 'tell', 5, 'complete', -0.7216, 18, '{"heat": 20, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"values": {"yield": -0.7216, "pH": 7.5}}');
INSERT INTO public.askew_events VALUES (6, 21, '2027-01-01 01:59:35.544972+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.7327349086840717, 0.7538542551383758, 0.2860124895445387, -0.5832892777095726, -1.1273635956394101, -5.044186793134918]}, "results": 6, "revision": 0}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 22, '2027-01-01 01:59:35.544972+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0149102664538574, 0.15758196937146252, -0.08341396955754261, 0.22002498231069634, -1.4900017895738498, -4.9917884441277645]}, "results": 6, "revision": 0}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 23, '2027-01-01 01:59:35.544972+00', 'ask', 6, 'pending', NULL, 13, '{"heat": 60, "solvent": "EtOH"}', 0.19399095110305667, -0.2599256596325979, 0.6479075618387113, 'could beat the best so far; the nearest run gave yield 0.174, with solvent THF', '{"forecasts": {"pH": [6.4651084254069175, 4.324866758436574, 8.605350092377261]}}');
INSERT INTO public.askew_events VALUES (6, 24, '2027-01-01 01:59:35.546916+00', 'tell', 6, 'complete', 0.3744, 13, '{"heat": 60, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"yield": 0.3744, "pH": 8.0}}');
INSERT INTO public.askew_events VALUES (6, 25, '2027-01-01 01:59:35.548505+00', 'tell', 3, 'complete', 0.08639999999999998, 11, '{"heat": 40, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, '{"values": {"yield": 0.08639999999999998, "pH": 6.5, "haze": 0.25}}');
INSERT INTO public.askew_events VALUES (6, 26, '2027-01-01 01:59:35.550009+00', 'correct', 0, 'complete', NULL, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, '{"values": {"pH": 7.5}}');
INSERT INTO public.askew_events VALUES (6, 27, '2027-01-01 01:59:35.557808+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-0.7149359959067177, 0.6591608567750668, -0.008259234936416749, -0.49339031997639093, -1.0922804617583788, -5.028459663879153]}, "results": 6, "revision": 1}, "outcome": "yield"}');
INSERT INTO public.askew_events VALUES (6, 28, '2027-01-01 01:59:35.557808+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.2023977862938864, 0.33813533798426243, 0.044187318048905876, 0.19767208949401882, -1.4472092579857172, -4.980119753167318]}, "results": 7, "revision": 1}, "outcome": "pH"}');
INSERT INTO public.askew_events VALUES (6, 29, '2027-01-01 01:59:35.557808+00', 'ask', 7, 'pending', NULL, 12, '{"heat": 50, "solvent": "EtOH"}', 0.2825409967694361, 0.08869589594364238, 0.4763860975952298, 'predicted to beat the best so far; the nearest run gave yield 0.0864, with heat 40', '{"forecasts": {"pH": [7.4134623791891645, 6.362106102932328, 8.464818655446003]}}');
INSERT INTO public.askew_events VALUES (7, 0, '2027-01-01 01:59:35.585906+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "pool", "rows": 27, "columns": [{"name": "well", "kind": "id", "log": false}, {"name": "heat", "kind": "numeric", "log": false}, {"name": "solvent", "kind": "categorical", "log": false}], "descriptors": {"solvent": {"labels": ["DMF", "EtOH", "THF"], "names": ["0"], "from_sheet": [], "values": [[6.4], [5.2], [4.0]]}}, "withdrawn": []}');
INSERT INTO public.askew_events VALUES (7, 1, '2027-01-01 01:59:35.593957+00', 'related', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"name": "last year", "columns": {"heat": [20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0], "solvent": ["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]}, "values": {"value": [-1.8432, -1.1552, -0.6272000000000001, -0.2592, -0.0512, -0.0032, -0.1152, -0.3872, -0.8192, -1.0432, -0.35519999999999996, 0.17279999999999995, 0.5408000000000001, 0.7488, 0.7968000000000001, 0.6848000000000001, 0.41280000000000006, -0.019199999999999995, -1.4432, -0.7552, -0.22720000000000007, 0.14080000000000004, 0.3488, 0.39680000000000004, 0.28480000000000005, 0.012800000000000034, -0.4192]}}');
INSERT INTO public.askew_events VALUES (7, 2, '2027-01-01 01:59:35.602539+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"related_fit": {"state": {"version": 1, "hyperparameters": [-0.1870597465720375, 0.6287486822969041, 0.2987414028180004, -0.40973009824556783, -0.5421077681873372, -5.967901404405851]}, "changes": 1}}');
INSERT INTO public.askew_events VALUES (7, 3, '2027-01-01 01:59:35.602539+00', 'ask', 0, 'pending', NULL, 14, '{"heat": 70, "solvent": "EtOH"}', NULL, NULL, NULL, 'the earlier results favour it', NULL);
INSERT INTO public.askew_events VALUES (7, 4, '2027-01-01 01:59:35.604902+00', 'tell', 0, 'complete', 0.39840000000000003, 14, '{"heat": 70, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (7, 5, '2027-01-01 01:59:35.610193+00', 'ask', 1, 'pending', NULL, 12, '{"heat": 50, "solvent": "EtOH"}', NULL, NULL, NULL, 'the earlier results favour it', NULL);
INSERT INTO public.askew_events VALUES (7, 6, '2027-01-01 01:59:35.611791+00', 'tell', 1, 'complete', 0.27040000000000003, 12, '{"heat": 50, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (7, 7, '2027-01-01 01:59:35.619856+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0342501537219948, 0.44786042595567505, 0.0014025085289934203, 0.6467932658304201, -0.9761055429717354, -4.99399333660837], "trust": [0.33749999999999997]}, "results": 2, "revision": 1}}');
INSERT INTO public.askew_events VALUES (7, 8, '2027-01-01 01:59:35.619856+00', 'ask', 2, 'pending', NULL, 15, '{"heat": 80, "solvent": "EtOH"}', 0.3870566621983531, 0.22011476785367778, 0.5273318898763617, 'the earlier results favour it; the nearest run gave 0.398, with heat 70', NULL);
INSERT INTO public.askew_events VALUES (7, 9, '2027-01-01 01:59:35.621695+00', 'tell', 2, 'complete', 0.34240000000000004, 15, '{"heat": 80, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (7, 10, '2027-01-01 01:59:35.629746+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.4703764068720107, 0.18845707673239165, -0.10741157676745287, 0.843551544155088, -1.1040045585983158, -4.984099895216842], "trust": [0.33749999999999997]}, "results": 3, "revision": 1}}');
INSERT INTO public.askew_events VALUES (7, 11, '2027-01-01 01:59:35.629746+00', 'ask', 3, 'pending', NULL, 13, '{"heat": 60, "solvent": "EtOH"}', 0.38246908985815864, 0.23944522361784693, 0.49102487099208736, 'the earlier results favour it; the nearest run gave 0.398, with heat 70', NULL);
INSERT INTO public.askew_events VALUES (7, 12, '2027-01-01 01:59:35.631801+00', 'tell', 3, 'complete', 0.3744, 13, '{"heat": 60, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (7, 13, '2027-01-01 01:59:35.639546+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.4223611314823699, 0.1883351541938419, -0.10035484912811629, 0.8212247702816562, -1.0987464541583019, -4.988198575607152], "trust": [0.3375000000000001]}, "results": 4, "revision": 1}}');
INSERT INTO public.askew_events VALUES (7, 14, '2027-01-01 01:59:35.639546+00', 'ask', 4, 'pending', NULL, 23, '{"heat": 70, "solvent": "THF"}', 0.26994230813808606, 0.06743924965214065, 0.5317189909863842, 'little is known here, so it could surprise; the nearest run gave 0.398, with solvent EtOH', NULL);
INSERT INTO public.askew_events VALUES (7, 15, '2027-01-01 01:59:35.641466+00', 'tell', 4, 'complete', 0.19840000000000002, 23, '{"heat": 70, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (7, 16, '2027-01-01 01:59:35.649279+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.3788904896040264, 0.1038760924800628, -0.07612412204479399, 0.9365940687524732, -1.112733853349756, -4.992037201598311], "trust": [0.33359277579811514]}, "results": 5, "revision": 1}}');
INSERT INTO public.askew_events VALUES (7, 17, '2027-01-01 01:59:35.649279+00', 'ask', 5, 'pending', NULL, 22, '{"heat": 60, "solvent": "THF"}', 0.18734420813064126, 0.07252776996762972, 0.40192498393099907, 'little is known here, so it could surprise; the nearest run gave 0.198, with heat 70', NULL);
INSERT INTO public.askew_events VALUES (7, 18, '2027-01-01 01:59:35.651663+00', 'tell', 5, 'complete', 0.1744, 22, '{"heat": 60, "solvent": "THF"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (8, 0, '2027-01-01 01:59:35.675241+00', 'space', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"format": 3, "type": "box", "factors": [{"name": "heat", "kind": "real", "low": 20.0, "high": 100.0, "log": false, "step": null}, {"name": "solvent", "kind": "choice", "descriptors": {"labels": ["DMF", "EtOH", "THF"], "names": ["0"], "from_sheet": [], "values": [[6.4], [5.2], [4.0]]}, "levels": ["DMF", "EtOH", "THF"], "numeric": false}], "constraints": [{"rule": "if solvent = THF then heat <= 60"}]}');
INSERT INTO public.askew_events VALUES (8, 1, '2027-01-01 01:59:35.685562+00', 'related', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"name": "last year", "columns": {"heat": [20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0], "solvent": ["DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "DMF", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "EtOH", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF", "THF"]}, "values": {"value": [-1.8432, -1.1552, -0.6272000000000001, -0.2592, -0.0512, -0.0032, -0.1152, -0.3872, -0.8192, -1.0432, -0.35519999999999996, 0.17279999999999995, 0.5408000000000001, 0.7488, 0.7968000000000001, 0.6848000000000001, 0.41280000000000006, -0.019199999999999995, -1.4432, -0.7552, -0.22720000000000007, 0.14080000000000004, 0.3488, 0.39680000000000004, 0.28480000000000005, 0.012800000000000034, -0.4192]}}');
INSERT INTO public.askew_events VALUES (8, 2, '2027-01-01 01:59:35.720516+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"related_fit": {"state": {"version": 1, "hyperparameters": [-0.1870597465720375, 0.6287486822969041, 0.2987414028180004, -0.40973009824556783, -0.5421077681873372, -5.967901404405851]}, "changes": 1}}');
INSERT INTO public.askew_events VALUES (8, 3, '2027-01-01 01:59:35.720516+00', 'ask', 0, 'pending', NULL, NULL, '{"heat": 68.61, "solvent": "EtOH"}', NULL, NULL, NULL, 'the earlier results favour it', NULL);
INSERT INTO public.askew_events VALUES (8, 4, '2027-01-01 01:59:35.724308+00', 'tell', 0, 'complete', 0.39985116000000004, NULL, '{"heat": 68.61, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (8, 5, '2027-01-01 01:59:35.753085+00', 'ask', 1, 'pending', NULL, NULL, '{"heat": 85.7, "solvent": "EtOH"}', NULL, NULL, NULL, 'the earlier results favour it', NULL);
INSERT INTO public.askew_events VALUES (8, 6, '2027-01-01 01:59:35.756615+00', 'tell', 1, 'complete', 0.274684, NULL, '{"heat": 85.7, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (8, 7, '2027-01-01 01:59:35.788854+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.0551280263685772, 0.4388295912748448, -0.09760899449883761, 0.6978251388112959, -0.979601466627279, -4.991960004425205], "trust": [0.33749999999999997]}, "results": 2, "revision": 1}}');
INSERT INTO public.askew_events VALUES (8, 8, '2027-01-01 01:59:35.788854+00', 'ask', 2, 'pending', NULL, NULL, '{"heat": 54.84, "solvent": "EtOH"}', 0.38121330061762115, 0.1595532320320089, 0.5767968775365666, 'the earlier results favour it; the nearest run gave 0.4, with heat 68.61', NULL);
INSERT INTO public.askew_events VALUES (8, 9, '2027-01-01 01:59:35.792386+00', 'tell', 2, 'complete', 0.3307257600000001, NULL, '{"heat": 54.84, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (8, 10, '2027-01-01 01:59:35.830872+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.443571012976757, 0.19507234464831757, -0.0991432899864448, 0.8017185415792826, -1.1024022207711615, -4.988368636425948], "trust": [0.33749999999999997]}, "results": 3, "revision": 1}}');
INSERT INTO public.askew_events VALUES (8, 11, '2027-01-01 01:59:35.830872+00', 'ask', 3, 'pending', NULL, NULL, '{"heat": 74.71, "solvent": "EtOH"}', 0.38769107552365706, 0.29618915819094793, 0.4701094712077659, 'the earlier results favour it; the nearest run gave 0.4, with heat 68.61', NULL);
INSERT INTO public.askew_events VALUES (8, 12, '2027-01-01 01:59:35.835115+00', 'tell', 3, 'complete', 0.3819903600000001, NULL, '{"heat": 74.71, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (8, 13, '2027-01-01 01:59:35.876895+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.405192295715837, 0.19684856777705007, -0.08566243570639526, 0.7754676453058216, -1.0986061477230133, -4.994107765750578], "trust": [0.33749999999999997]}, "results": 4, "revision": 1}}');
INSERT INTO public.askew_events VALUES (8, 14, '2027-01-01 01:59:35.876895+00', 'ask', 4, 'pending', NULL, NULL, '{"heat": 63.72, "solvent": "EtOH"}', 0.39358463368874624, 0.3605839579447229, 0.42658530943276957, 'the earlier results favour it; the nearest run gave 0.4, with heat 68.61', NULL);
INSERT INTO public.askew_events VALUES (8, 15, '2027-01-01 01:59:35.880986+00', 'tell', 4, 'complete', 0.39267264, NULL, '{"heat": 63.72, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.askew_events VALUES (8, 16, '2027-01-01 01:59:35.921673+00', 'note', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"fit": {"state": {"version": 1, "hyperparameters": [-1.612290431336209, 0.11660925765795216, -0.07831151952864956, 0.9541755573232455, -1.1133300378226236, -4.986922820372395], "trust": [0.33749999999999997]}, "results": 5, "revision": 1}}');
INSERT INTO public.askew_events VALUES (8, 17, '2027-01-01 01:59:35.921673+00', 'ask', 5, 'pending', NULL, NULL, '{"heat": 67.11, "solvent": "EtOH"}', 0.3993057590649488, 0.393188706434156, 0.4054228116957416, 'the earlier results favour it; the nearest run gave 0.4, with heat 68.61', NULL);
INSERT INTO public.askew_events VALUES (8, 18, '2027-01-01 01:59:35.926373+00', 'tell', 5, 'complete', 0.39968316000000004, NULL, '{"heat": 67.11, "solvent": "EtOH"}', NULL, NULL, NULL, NULL, NULL);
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
INSERT INTO public.askew_studies VALUES (1, 'plate', '2027-01-01 01:59:34.468092+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "yield", "goal": "max", "noise": 0.05}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (2, 'ranges', '2027-01-01 01:59:34.857003+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "min"}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 3, "budget": null}');
INSERT INTO public.askew_studies VALUES (3, 'estimated', '2027-01-01 01:59:35.14731+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "ec-gp-ucb", "policy_options": {}, "repeats": true, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (4, 'phased', '2027-01-01 01:59:35.256385+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "phased", "policy_options": {"norm_bound": 1.0, "noise": 0.05, "ridge": 0.25, "lengthscale": null, "first_episode": 8, "kernel": {"kind": "matern", "nu": 2.5, "lengthscale": 1.0, "categorical": []}}, "repeats": true, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (5, 'balancing', '2027-01-01 01:59:35.369222+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "balancing", "policy_options": {"norm_bound": 1.0, "noise": 0.05, "ridge": 0.25, "lengthscale": 0.5, "horizon": 200, "reward_range": 2.0}, "repeats": true, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (6, 'several', '2027-01-01 01:59:35.485972+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "yield", "goal": "max", "bounds": [-10.0, null], "weight": 2.0}, {"name": "heat", "goal": "min"}, {"name": "pH", "near": 7.0, "at_most": 9.0, "noise": 0.1}, {"name": "haze", "at_least": 0.0}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (7, 'informed pool', '2027-01-01 01:59:35.58305+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 0, "budget": null}');
INSERT INTO public.askew_studies VALUES (8, 'informed box', '2027-01-01 01:59:35.674318+00', '{"format": 3, "askew": "0.2.0", "outcomes": [{"name": "value", "goal": "max"}], "aim": "best", "policy": "auto", "policy_options": {}, "repeats": false, "seed": 0, "budget": null}');
INSERT INTO public.askew_version VALUES ('0003');
SELECT pg_catalog.setval('public.askew_bandits_id_seq', 1, false);
SELECT pg_catalog.setval('public.askew_studies_id_seq', 8, true);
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
