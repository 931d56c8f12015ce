id: "41d6d5e359bd"
repo: jax-ml/jax
slug: error-writing-compilation-cache-entry
writtenBy: model
errorMessage: "Error writing persistent compilation cache entry for '{module_name}': {exception_type}: {exception}"
errorClass: UserWarning
severity: warning
documentation: >-
  JAX could not write an executable to its persistent compilation cache. The function compiled and
  will run. Each new run therefore pays for compilation again. The exception at the end comes from
  the file system or from serializing the program.
triggerScenarios: >-
  The cache directory is read-only or over quota, or was deleted after JAX opened it. Or the
  executable is too large to serialize because big arrays were captured as constants.
solutions:
  - >-
    Keep `jax_compilation_cache_dir` in a writable place that lasts as long as the process, outside
    any folder that gets cleaned up. JAX creates the directory once and does not recreate it.
  - >-
    If the exception mentions serialization or 2GB, pass large arrays to the jitted function as
    arguments instead of closing over them.
  - >-
    If you do not need the cache, set `JAX_ENABLE_COMPILATION_CACHE=false`.
exampleFix: |
  import shutil
  import tempfile
  from pathlib import Path

  import jax
  import jax.numpy as jnp

  jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
  project = Path(tempfile.mkdtemp())
  outputs = project / "outputs"
  outputs.mkdir()

  # before
  jax.config.update("jax_compilation_cache_dir", str(outputs / "cache"))
  x = jnp.ones(3)
  shutil.rmtree(outputs)  # clear the previous run
  jax.jit(jnp.tanh)(x)

  # after
  jax.config.update("jax_compilation_cache_dir", str(project / "cache"))
  x = jnp.ones(3)
  shutil.rmtree(outputs)  # clear the previous run
  jax.jit(jnp.tanh)(x)
  assert any((project / "cache").glob("jit_tanh*"))
tags: [config, xla]
backgroundTag: cache-and-files
