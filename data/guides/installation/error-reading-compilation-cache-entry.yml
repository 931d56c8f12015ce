id: "747e02e3a67a"
repo: jax-ml/jax
slug: error-reading-compilation-cache-entry
writtenBy: model
errorMessage: "Error reading persistent compilation cache entry for '{module_name}': {exception_type}: {exception}"
errorClass: UserWarning
severity: warning
documentation: >-
  JAX could not read an entry of its persistent compilation cache, because of the exception quoted
  at the end. It compiles the function afresh, so you lose time but not correctness. The name in
  quotes is the jitted function.
triggerScenarios: >-
  The cache directory cannot be created or read. An entry was cut short by a killed job or a full
  disk, which shows as a decompression error. Or a package that the cache settings need is missing.
solutions:
  - >-
    Point `jax_compilation_cache_dir` at a directory that this user can create and write to, before
    the first compilation.
  - >-
    For a decompression or deserialization error, delete the directory's contents. JAX does not
    overwrite an existing entry, so a damaged one warns on every run.
  - >-
    If the quoted exception asks for a package, install it: `filelock` for a size limit,
    `etils[epath]` for a bucket path.
exampleFix: |
  import tempfile
  from pathlib import Path

  import jax
  import jax.numpy as jnp

  run = Path(tempfile.mkdtemp())
  (run / "train.log").write_text("started")

  # before
  jax.config.update("jax_compilation_cache_dir", str(run / "train.log" / "cache"))
  y = jax.jit(lambda x: x * 2)(jnp.ones(3))

  # after
  jax.config.update("jax_compilation_cache_dir", str(run / "cache"))
  y = jax.jit(lambda x: x * 2)(jnp.ones(3))
  assert y.sum() == 6.0 and (run / "cache").is_dir()
tags: [config, xla]
backgroundTag: cache-and-files
