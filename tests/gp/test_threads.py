import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from askew.gp.threads import allowed_threads, one_blas_thread


def blas_threads():
    return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}


def limited():
    with one_blas_thread():
        return blas_threads(), allowed_threads()


@pytest.fixture
def other_thread():
    allowed_threads()
    with threadpool_limits(2), ThreadPoolExecutor(1) as threads:
        if blas_threads() != {2}:
            pytest.skip("The threads of this linear algebra cannot be set")
        yield lambda work: threads.submit(work).result()


def test_the_limit_holds_in_a_server_s_worker_after_the_main_thread_has_used_it(other_thread):
    assert limited() == other_thread(limited) == limited() == ({1}, 2)
    assert blas_threads() == {2}


def test_the_last_to_leave_lifts_the_limit_whichever_thread_set_it(other_thread):
    with ExitStack() as first, ExitStack() as second:
        first.enter_context(one_blas_thread())
        other_thread(lambda: second.enter_context(one_blas_thread()))
        first.close()
        assert blas_threads() == {1}
        other_thread(second.close)
    assert blas_threads() == {2}


def test_a_limit_that_openmp_keeps_for_each_thread_is_lifted_in_each(monkeypatch):
    class Library(threading.local):
        internal_api, threading_layer, num_threads = "openblas", "openmp", 2

        def set_num_threads(self, threads):
            self.num_threads = threads

    library = Library()
    monkeypatch.setattr("askew.gp.threads._libraries", lambda: [library])
    with ThreadPoolExecutor(1) as other, ExitStack() as first, ExitStack() as second:

        def both():
            return library.num_threads, other.submit(lambda: library.num_threads).result()

        first.enter_context(one_blas_thread())
        other.submit(second.enter_context, one_blas_thread()).result()
        assert both() == (1, 1)
        first.close()
        other.submit(second.close).result()
        assert both() == (2, 2)
