id: environment-variable-has-no-effect
repo: jax-ml/jax
slug: environment-variable-has-no-effect
writtenBy: model
title: An environment variable or a config option has no effect
symptoms:
  - XLA_FLAGS is ignored
  - os.environ setting does nothing in a Jupyter notebook
  - JAX_ENABLE_X64 is set but arrays are still float32
  - JAX_PLATFORMS=cpu or CUDA_VISIBLE_DEVICES not respected
  - XLA_PYTHON_CLIENT_PREALLOCATE=false not working
  - config flag is not applied in another thread
  - env var set after import jax is ignored
  - xla_force_host_platform_device_count does nothing
  - flag works in the shell but not in the script
  - JAX_DEBUG_NANS does not turn on
  - one XLA flag overwrites another
documentation: >-
  JAX reads its settings once: `JAX_*` options when it is imported, and `XLA_*` variables when the backend
  starts, at the first array or device query. A later change to `os.environ` is not noticed, and neither is a
  variable with an unknown name.
diagnostic:
  text: >-
    Run this at the place where the setting should apply. It prints each `JAX_*` variable beside the value that
    JAX holds, and then the XLA flags that are left. A few real variables, such as `JAX_COORDINATOR_ADDRESS`,
    are not config options and also print "no such option".
  setup: |
    import os

    import jax

    os.environ["JAX_ENABLE_X64"] = "1"
    os.environ["JAX_DEBUG_NAN"] = "1"
  code: |
    for name, value in sorted(os.environ.items()):
        if name.startswith("JAX_"):
            print(f"{name}={value} ->", jax.config.values.get(name.lower(), "no such option"))
    print("XLA_FLAGS:", os.environ.get("XLA_FLAGS"))
solutions:
  - cause: >-
      A `JAX_*` variable is set after `import jax`, or after the import of a library that imports JAX.
    sign: >-
      The variable has your value and the option beside it has the default.
    fix: >-
      Call `jax.config.update` with the option's lower-case name at the start of the program, or export the
      variable before Python starts. Arrays that already exist keep their dtype and device.
    example: |
      import os

      import jax
      import jax.numpy as jnp

      # before
      os.environ["JAX_ENABLE_X64"] = "1"
      x = jnp.ones(3)
      assert x.dtype == "float64", f"the dtype is {x.dtype}"

      # after
      jax.config.update("jax_enable_x64", True)
      x = jnp.ones(3)
      assert x.dtype == "float64", f"the dtype is {x.dtype}"
  - cause: >-
      An `XLA_*` variable or `CUDA_VISIBLE_DEVICES` is set after something has started the backend.
    sign: >-
      The variable looks right, but an array, a random key or `jax.devices()` comes before the line that sets
      it, perhaps in an imported module.
    fix: >-
      Set the variable in the shell, or in `os.environ` above every other import and JAX call. In a notebook,
      restart the kernel first, because running the cell again leaves the old backend in place.
    example: |
      import os

      import jax

      # before
      key = jax.random.key(0)
      os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=4"
      assert jax.device_count() == 4, f"the device count is {jax.device_count()}, not 4"

      # after
      os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=4"
      key = jax.random.key(0)
      assert jax.device_count() == 4, f"the device count is {jax.device_count()}, not 4"
  - cause: >-
      A second assignment to `XLA_FLAGS`, in your code or in a library, replaces the first.
    sign: >-
      Your flag is missing from the printed `XLA_FLAGS`.
    fix: >-
      Append to the variable with `+=` and a leading space, since all XLA flags share this one string. If a
      library overwrites it on import, append between that import and the first JAX operation.
    example: |
      import os

      import jax

      os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=4"

      # before
      os.environ["XLA_FLAGS"] = "--xla_cpu_enable_fast_math=false"
      assert jax.device_count() == 4, f"the device count is {jax.device_count()}, not 4"

      # after
      os.environ["XLA_FLAGS"] += " --xla_cpu_enable_fast_math=false"
      assert jax.device_count() == 4, f"the device count is {jax.device_count()}, not 4"
  - cause: >-
      The variable's name is misspelt, or the shell did not export it.
    sign: >-
      The variable prints "no such option", or is not listed at all.
    fix: >-
      Use the option's exact name in capitals, such as `JAX_DEBUG_NANS`, and set it with `export`.
      `jax.config.update` is safer, because it raises an error for an unknown name.
    example: |
      import os

      # before
      os.environ["JAX_ENABLE_64"] = "1"
      import jax.numpy as jnp

      x = jnp.ones(3)
      assert x.dtype == "float64", f"the dtype is {x.dtype}"

      # after
      os.environ["JAX_ENABLE_X64"] = "1"
      import jax.numpy as jnp

      x = jnp.ones(3)
      assert x.dtype == "float64", f"the dtype is {x.dtype}"
  - cause: >-
      The option is set with a context manager, which applies only to the thread that enters it.
    sign: >-
      The setting works in the main thread and not in a thread pool or a server's handler.
    fix: >-
      Enter the `with` block inside the function that the other thread runs. `jax.config.update` also works, and
      changes the option for the whole process.
    example: |
      from concurrent.futures import ThreadPoolExecutor

      import jax
      import jax.numpy as jnp

      # before
      def work():
          return jnp.ones(3).dtype

      with jax.enable_x64(True), ThreadPoolExecutor() as pool:
          dtype = pool.submit(work).result()
      assert dtype == "float64", f"the thread computed in {dtype}"

      # after
      def work():
          with jax.enable_x64(True):
              return jnp.ones(3).dtype

      with ThreadPoolExecutor() as pool:
          dtype = pool.submit(work).result()
      assert dtype == "float64", f"the thread computed in {dtype}"
references:
  - https://github.com/jax-ml/jax/issues/6887
tags: [config]
backgroundTag: setting-ignored
