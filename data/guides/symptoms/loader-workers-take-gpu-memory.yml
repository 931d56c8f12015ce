id: loader-workers-take-gpu-memory
repo: jax-ml/jax
slug: loader-workers-take-gpu-memory
writtenBy: model
title: The data loader's workers take GPU memory
symptoms:
  - nvidia-smi lists one Python process for every DataLoader worker
  - VRAM use grows with num_workers or worker_count
  - Grain workers allocate GPU memory although they only preprocess on the CPU
  - multiprocessing children each grab the GPU
  - tf.data or TFDS fills the GPU before the model starts
  - less GPU memory is free after the input pipeline starts
  - each subprocess creates a CUDA context on the card
  - dataset transforms use video memory
  - TensorFlow grabs the VRAM that JAX needs
  - spawned workers initialize the GPU on import
  - preprocessing lands on the accelerator
documentation: >-
  Each worker process that runs a JAX operation starts a backend of its own, and that backend opens the GPUs.
  One small `jax.numpy` call in a transform, or at the top of an imported module, is enough.
diagnostic:
  text: >-
    Run this in the main process, after the imports and before building a model, with `load_example` standing
    for what a worker calls. Arrays that exist already were made at import or while building the dataset. The
    guard catches a transform that moves data to a JAX device, even if it returns NumPy arrays.
  setup: |
    import sys

    import jax
    import jax.numpy as jnp
    import numpy as np

    def load_example(index):
        return np.asarray(jnp.flip(np.arange(4.0) + index))
  code: |
    print("JAX arrays so far:", len(jax.live_arrays()), "| TensorFlow loaded:", "tensorflow" in sys.modules)
    try:
        with jax.transfer_guard_host_to_device("disallow_explicit"):
            load_example(0)
        print("loading sends nothing to a device")
    except jax.errors.JaxRuntimeError:
        print("loading uses a JAX device")
solutions:
  - cause: >-
      The dataset, a transform or the collate function uses `jax.numpy` or `jax.random`.
    sign: >-
      The output says that loading uses a JAX device.
    fix: >-
      Use NumPy in all code that a worker runs, and call `jax.device_put` on the finished batch in the main
      process. Augmentation that needs JAX can move into the jitted training step.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      examples = [np.full(256, i, np.float32) for i in range(4)]

      def device_bytes():
          return sum(x.nbytes for x in jax.live_arrays())

      # before
      batch = jnp.stack(examples)
      assert (device_bytes(), batch.sum()) == (0, 1536), f"collating put {device_bytes()} bytes on a device"

      # after
      batch = np.stack(examples)
      assert (device_bytes(), batch.sum()) == (0, 1536), f"collating put {device_bytes()} bytes on a device"
  - cause: >-
      A module creates a JAX array or a random key at import, and each spawned worker imports that module again.
    sign: >-
      JAX arrays exist straight after the imports.
    fix: >-
      Write module-level constants with `np.array`, and create keys inside functions. Spawned workers also
      import the main script, so put its JAX code under `if __name__ == "__main__":`.
    example: |
      import runpy
      from pathlib import Path

      import jax

      def device_bytes():
          return sum(x.nbytes for x in jax.live_arrays())

      # before
      Path("dataset.py").write_text("import jax.numpy as jnp\nMEAN = jnp.array([0.5, 0.4, 0.3])")
      module = runpy.run_path("dataset.py")
      assert device_bytes() == 0, f"loading the module put {device_bytes()} bytes on a device"

      # after
      Path("dataset.py").write_text("import numpy as np\nMEAN = np.array([0.5, 0.4, 0.3])")
      module = runpy.run_path("dataset.py")
      assert device_bytes() == 0, f"loading the module put {device_bytes()} bytes on a device"
  - cause: >-
      The workers do need JAX, and they set `JAX_PLATFORMS` only after they have imported it.
    sign: >-
      Inside a worker, `jax.config.jax_platforms` is not `"cpu"`.
    fix: >-
      Set `os.environ["JAX_PLATFORMS"] = "cpu"` in the main process, after its own `import jax` and before it
      spawns the workers. They inherit the variable, while the main process has already read its own value. Any
      other program that it starts later inherits it too.
    example: |
      import os
      import subprocess
      import sys

      import jax

      os.environ.pop("JAX_PLATFORMS", None)

      def platforms_in_worker(start_up):
          code = f"import os, jax\n{start_up}\nprint(jax.config.jax_platforms)"
          return subprocess.check_output([sys.executable, "-c", code], text=True).strip()

      # before
      platforms = platforms_in_worker("os.environ['JAX_PLATFORMS'] = 'cpu'")
      assert platforms == "cpu", f"the worker's jax_platforms is {platforms}, so it may open any device"

      # after
      os.environ["JAX_PLATFORMS"] = "cpu"
      platforms = platforms_in_worker("")
      assert platforms == "cpu", f"the worker's jax_platforms is {platforms}, so it may open any device"
  - cause: >-
      TensorFlow, imported for `tf.data` or TFDS, reserves GPU memory for itself.
    sign: >-
      TensorFlow is loaded, and the memory is gone before JAX has made an array.
    fix: >-
      Call `tf.config.experimental.set_visible_devices([], "GPU")` directly after importing TensorFlow.
      Installing the CPU-only build of TensorFlow also works. JAX keeps its access to the GPUs either way.
    needs: a GPU
references:
  - https://github.com/google/grain/issues/820
  - https://docs.jax.dev/en/latest/gpu_memory_allocation.html
  - https://github.com/p-doom/jasmine/pull/38
tags: [gpu, memory]
backgroundTag: setting-ignored
