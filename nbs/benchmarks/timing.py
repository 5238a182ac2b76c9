"""The timed jobs of the speed benchmark. Each runs in a process of its own.

`python timing.py JOB ARGUMENT...` prints one line of JSON.
"""

import json
import logging
import resource
import statistics
import subprocess
import sys
import time
import warnings
import zlib
from pathlib import Path

import numpy as np
import pandas as pd
import sets

import crowdmas as cm


def measured(job: str, *arguments: object) -> dict:
    """Run a job in a new process, so that its peak memory is its own."""
    command = [sys.executable, __file__, job, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout.splitlines()[-1])


def timed(work, patience: float = 3.0):
    """The median seconds of warm runs, and the last output. Work over 10 s is run only once."""
    times = []
    while not times or (times[0] < 10 and (len(times) < 4 or sum(times[1:]) < patience)):
        began = time.perf_counter()
        output = work()
        times.append(time.perf_counter() - began)
    return statistics.median(times[1:] or times), output


def ours(table, kind):
    return cm.aggregate(table, kind, progress=False).labels


def ours_with_tables(table, kind):
    result = cm.aggregate(table, kind, progress=False)
    result.tasks, result.workers, result.annotations
    return result.labels


def dawid_skene(table, kind):
    from crowdkit.aggregation import DawidSkene

    return DawidSkene().fit_predict(table)


def mace(table, kind):
    from crowdkit.aggregation import MACE

    return MACE().fit_predict(table)


def rover(table, kind):
    from crowdkit.aggregation import ROVER

    from crowdmas.kinds.transcript import plain_words

    return ROVER(plain_words, " ".join).fit_predict(table.rename(columns={"label": "text"}))


def box_fusion(table, kind):
    from ensemble_boxes import weighted_boxes_fusion

    size, labels = max(max(box) for label in table["label"] for box in label), {}
    for task, answers in table.groupby("task")["label"]:
        boxes = [np.clip(np.reshape(label, (-1, 4)) / size, 0, 1) for label in answers]
        ones = [np.ones(len(each)) for each in boxes]
        fused, support, _ = weighted_boxes_fusion(boxes, ones, ones)
        labels[task] = (fused[support >= 0.3] * size).tolist()
    return pd.Series(labels)


def labels_job(method: str, name: str) -> dict:
    """From the table in memory to the labels."""
    table, gold, kind = sets.load(name)
    for module in ["crowdkit.aggregation"] * (method in ("dawid_skene", "mace", "rover")):
        __import__(module)  # a peer that runs only once must not pay for its imports
    if method.startswith("ours"):
        ours(table, kind)  # compiling is timed separately
    seconds, labels = timed(lambda: globals()[method](table, kind))
    return {"seconds": seconds, "score": cm.score(labels, gold, kind).mean()}


def mode_job(method: str, name: str) -> dict:
    """MAS by MAP, with the distances measured. Both sides get the same objective and start."""
    from crowdmas.segments import argmins

    table, gold, kind = sets.load(name)
    data, estimator = cm.measure(table, kind), cm.MAS(kind)
    pairs = data.pairs
    if method == "ours":
        seconds, rank = timed(lambda: estimator.infer(pairs, np.random.default_rng(0)).rank)
    else:
        import pymc as pm

        from crowdmas.models.graphs import segment_sum

        posterior = estimator.posterior(pairs)
        first = posterior.named(posterior.start(np.random.default_rng(0)))
        start = {"x": first["x"], "sigma_excess": first["sigma"] - estimator.sigma_floor}
        with estimator.build_model(data) as model:
            scale = model["worker_scale"][pairs.worker] * model["delta"][pairs.task]
            pm.Potential("origin", -1.5 * pm.math.log(segment_sum(scale**-2, pairs.task)).sum())
            pm.find_MAP(start, maxeval=2, progressbar=False)  # fills the compiler's cache
            seconds, rank = timed(lambda: pm.find_MAP(start, progressbar=False)["norm"], 0)
    labels = dict(zip(data.crowd.task_ids, data.labels[argmins(rank, pairs.start)]))
    return {"seconds": seconds, "score": cm.score(labels, gold, kind).mean()}


def sampling_job(method: str, name: str) -> dict:
    """Two chains of 500 + 500 draws."""
    import pymc as pm

    from crowdmas.inference.draws import diagnose

    table, gold, kind = sets.load(name)
    data, run = cm.measure(table, kind), {"draws": 500, "tune": 500, "chains": 2}
    cm.aggregate(data, inference="mcmc", draws=10, tune=10, chains=1, progress=False)  # imports
    began = time.perf_counter()
    if method == "ours":
        estimator = cm.CollapsedMAS(kind, combine="select", inference="mcmc", **run).fit(data)
        seconds, idata = time.perf_counter() - began, estimator.result_.idata
    else:
        estimator = cm.MAS(kind, combine="select")
        with estimator.build_model(data):
            idata = pm.sample(**run, nuts_sampler="nutpie", random_seed=0, progressbar=False)
        seconds = time.perf_counter() - began
        estimator.fit_draws(data, idata)
    score = cm.score(estimator.labels_, gold, kind).mean()
    return {"seconds": seconds, "score": score, **diagnose(idata)}


def growth_job(simulator: str, answers: str, per_task: str = "5", objects: str = "") -> dict:
    """The default on a simulated crowd, with a worker for each 200 answers."""
    options = {"classes": 4} if simulator == "category" else {}
    options |= {"objects": int(objects)} if objects else {}
    size, each = int(answers), int(per_task)
    crowd = cm.simulate(simulator, size // each, max(size // 200, 2 * each), each, **options)
    small = cm.simulate(simulator, 60)
    ours(small.table, small.kind)
    seconds, labels = timed(lambda: ours(crowd.table, crowd.kind), 0)
    return {"seconds": seconds, "score": cm.score(labels, crowd.gold[:2000], crowd.kind).mean()}


def chains_job(name: str, n_jobs: str = "") -> dict:
    """Default MCMC on a real set, and a digest of its draws."""
    table, _, kind = sets.load(name)
    cm.aggregate(table[:200], kind, inference="mcmc", draws=10, tune=10, chains=1)  # imports
    began = time.perf_counter()
    result = cm.aggregate(table, kind, inference="mcmc", n_jobs=int(n_jobs) if n_jobs else None)
    seconds = time.perf_counter() - began
    draws = result.idata["posterior"]["worker_error"].to_numpy()
    return {"seconds": seconds, "digest": f"{zlib.crc32(draws.tobytes()):08x}"}


def loop_job() -> dict:
    """A plain loop, to find out what the machine gains from its second core."""
    return {"seconds": timed(lambda: sum(number % 7 for number in range(20_000_000)))[0]}


def comparisons_job(comparisons: str) -> dict:
    """`rank` on a simulated crowd, in CPU seconds, with the coverage of its intervals."""
    size = int(comparisons)
    crowd = cm.simulate_comparisons(size, n_items=size // 100, n_workers=size // 200)
    cm.rank(cm.simulate_comparisons().table)
    began = time.process_time()
    items = cm.rank(crowd.table, progress=False).items
    seconds = time.process_time() - began
    covered = crowd.scores[items.index].between(items["low"], items["high"])
    return {"items": len(items), "seconds": seconds, "cover": covered.mean()}


def opinions_job(answers: str, crowd: str) -> dict:
    """`opinions` and then `aggregate` on four classes, five answers a task, in CPU seconds."""
    sizes = int(answers) // 5, int(answers) // 200, 5
    if crowd == "camps":
        table = cm.simulate_opinions(*sizes, options=4).table
    else:
        table = cm.simulate("category", *sizes, classes=4).table
    found = {}
    for method in (cm.opinions, cm.aggregate):
        method(table[:2000], "category")
        began = time.process_time()
        method(table, "category", progress=False)
        found[method.__name__] = time.process_time() - began
    return found


def file_job(path: str, kind: str) -> dict:
    """From a file to the labels and the tables, in CPU seconds."""
    began = time.process_time()
    result = cm.aggregate(cm.read(path, kind), progress=False)
    result.tasks, result.workers, result.annotations
    return {"answers": len(result.annotations), "CPU seconds": time.process_time() - began}


def peak_megabytes() -> float:
    """This process's peak memory. On Linux, `getrusage` would report the parent's if larger."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 2**10


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    found = globals()[f"{sys.argv[1]}_job"](*sys.argv[2:])
    print(json.dumps(found | {"peak MB": peak_megabytes()}))
