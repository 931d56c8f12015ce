id: import-of-jax-halted
repo: jax-ml/jax
slug: import-of-jax-halted
writtenBy: model
errorMessage: "import of jax halted; None in sys.modules"
errorClass: ModuleNotFoundError
documentation: >-
  Something in this process has set `sys.modules["jax"] = None`, which is how Python code forbids an
  import. JAX may well be installed, and installing it again changes nothing. Programs do this to
  keep a library from loading JAX, and the public reports come from ComfyUI.
solutions:
  - cause: A launcher, plugin or test has blocked JAX.
    fix: >-
      Run `sys.modules.pop("jax", None)` before the import that fails. For a lasting cure, search
      the launcher and its plugins for `sys.modules` and remove the line or the plugin that sets the
      entry.
    example: |
      import sys

      sys.modules["jax"] = None  # done earlier by other code

      # before
      import jax

      # after
      sys.modules.pop("jax", None)
      import jax

      assert jax.numpy.arange(4).sum() == 6
references:
  - https://github.com/yuvraj108c/ComfyUI-Thera/issues/7
  - https://github.com/yuvraj108c/ComfyUI-Thera/issues/8
  - https://github.com/lum3on/comfyui_LLM_Polymath/issues/1
tags: [installation]
backgroundTag: missing-dependency
