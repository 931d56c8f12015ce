id: runs-on-the-cpu-although-there-is-a-gpu
repo: jax-ml/jax
slug: runs-on-the-cpu-although-there-is-a-gpu
writtenBy: model
title: JAX runs on the CPU although the machine has a GPU
output: ["cpudevice id 0"]
symptoms:
  - jax.devices() shows only CpuDevice
  - GPU not detected by JAX but PyTorch sees it
  - jax.default_backend() returns cpu
  - nvidia-smi shows no python process
  - CUDA is installed but jax does not use it
  - jax does not find my graphics card on Windows
  - NVIDIA card stays at 0% while the processor is busy
  - training is very slow and uses no VRAM
  - accelerator is not recognized in Docker, WSL or Colab
  - arrays are placed on cpu:0
  - pip install jax gave a CPU-only build
documentation: >-
  JAX uses a GPU only if a plugin for it is installed and no setting rules it out, and otherwise it runs on the CPU.
  Even with a GPU, a computation runs on the device to which its inputs are committed.
diagnostic:
  text: >-
    Run this inside the slow program, with one of its results. If the devices are all CPUs, read the plugins and the
    settings. If a GPU is listed, the last line shows where the result really is.
  setup: |
    import os
    import re

    import jax
    import jax.numpy as jnp

    result = jnp.ones(3) * 2
  code: |
    from importlib.metadata import distributions

    print(jax.devices())
    print("plugins", [d.name for d in distributions() if re.match("jax.(cuda|rocm)", d.name)])
    print("platforms", jax.config.jax_platforms, "| name", jax.config.read("jax_platform_name") or None)
    print("CUDA_VISIBLE_DEVICES", repr(os.environ.get("CUDA_VISIBLE_DEVICES")))
    print("result", type(result).__name__, result.device)
solutions:
  - cause: >-
      The environment has the CPU-only install, which is what a plain `pip install jax` gives.
    sign: >-
      The list of plugins is empty.
    fix: >-
      Run `pip install -U "jax[cuda13]"`, or `"jax[cuda12]"` for a driver or card that CUDA 13 does not support, and
      restart Python. This also upgrades JAX. Native Windows has no NVIDIA support, so install it inside WSL2 there.
    needs: a GPU
  - cause: >-
      An environment variable or a line of code selects the CPU, or hides the GPU.
    sign: >-
      The platforms or the name is `cpu`, or `CUDA_VISIBLE_DEVICES` is empty or `-1`.
    fix: >-
      Remove `JAX_PLATFORMS=cpu`, `JAX_PLATFORM_NAME=cpu` or the empty `CUDA_VISIBLE_DEVICES`, and restart Python.
      Look also for `numpyro.set_platform("cpu")` and for `jax.config.update` calls in imported modules. Changing
      them after JAX's first operation has no effect.
    needs: a GPU
  - cause: >-
      An input is committed to the CPU, so every computation that uses it runs there too.
    sign: >-
      A GPU is listed, but the result's device is a CPU.
    fix: >-
      Move the input with `jax.device_put(x, jax.devices()[0])` before the call. Check for a `jax.default_device`
      block around the call too.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      jax.config.update("jax_num_cpu_devices", 2)
      gpu, host = jax.devices()  # two CPU devices stand in for them
      weights = jax.device_put(np.ones(4, "float32"), host)
      predict = jax.jit(lambda w, x: w @ x)

      # before
      result = predict(weights, jnp.ones(4))
      assert result == 4 and result.device == gpu, f"it ran on {result.device}, not on {gpu}"

      # after
      result = predict(jax.device_put(weights, gpu), jnp.ones(4))
      assert result == 4 and result.device == gpu, f"it ran on {result.device}, not on {gpu}"
  - cause: >-
      The heavy work calls NumPy or SciPy, which bring JAX arrays to the host and compute there.
    sign: >-
      The result is an `ndarray` or a NumPy scalar.
    fix: >-
      Call the `jax.numpy` or `jax.scipy` function of the same name. These compute in 32 bits unless
      `jax_enable_x64` is set.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      a, b = 2 * jnp.eye(3), jnp.ones(3)

      # before
      result = np.linalg.solve(a, b)
      assert result[0] == 0.5 and isinstance(result, jax.Array), f"the result is a NumPy {type(result).__name__}"

      # after
      result = jnp.linalg.solve(a, b)
      assert result[0] == 0.5 and isinstance(result, jax.Array), f"the result is a NumPy {type(result).__name__}"
references:
  - https://docs.jax.dev/en/latest/installation.html
  - https://github.com/jax-ml/jax/issues/4059
  - https://github.com/jax-ml/jax/issues/17634
tags: [gpu, cpu, config]
backgroundTag: slow-or-recompiling
