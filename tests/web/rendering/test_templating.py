import threading
import time
from concurrent.futures import ThreadPoolExecutor


def test_a_template_that_many_need_at_once_is_compiled_once(app, monkeypatch):
    env, compiled, together = app.jinja_env, [], threading.Barrier(8)
    compile_source = env.compile

    def slowly(source, name, *arguments):
        compiled.append(name)
        time.sleep(0.02)  # lets the other threads come
        return compile_source(source, name, *arguments)

    def need(_):
        together.wait()
        return env.get_template("suspense.html")

    monkeypatch.setattr(env, "bytecode_cache", None)
    monkeypatch.setattr(env, "compile", slowly)
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(need, range(8)))) == 1
    assert compiled == ["suspense.html"]
