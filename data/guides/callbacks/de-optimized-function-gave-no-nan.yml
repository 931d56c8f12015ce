id: "9f9de762268f"
repo: jax-ml/jax
slug: de-optimized-function-gave-no-nan
writtenBy: model
errorMessage: "{error}. Because jax_config.debug_nans.value and/or config.jax_debug_infs is set, the de-optimized function (i.e., the function as if the `jit` decorator were removed) was called in an attempt to get a more precise error message. However, the de-optimized function did not produce invalid values during its execution. This behavior can result from `jit` optimizations causing the invalid value to be produced. It may also arise from having nan/inf literals as inputs or outputs, like `jax.jit(lambda ...: jax.numpy.nan)(...)`. \n\nIt may be possible to avoid the invalid value by removing the `jit` decorator, at the cost of losing optimizations. \n\nIf you see this error, consider opening a bug report at https://github.com/jax-ml/jax."
wordings:
  - "{error}. Because jax_config.debug_nans.value and/or config.jax_debug_infs is set, the de-optimized function (i.e., the function as if the `jit` decorator were removed) was called in an attempt to get a more precise error message. However, the de-optimized function did not produce invalid values during its execution. This behavior can result from `jit` optimizations causing the invalid value to be produced. It may also arise from having nan/inf constants as outputs, like `jax.jit(lambda ...: jax.numpy.nan)(...)`. \n\nIt may be possible to avoid the invalid value by removing the `jit` decorator, at the cost of losing optimizations. \n\nIf you see this error, consider opening a bug report at https://github.com/jax-ml/jax."
  - "{error}. Because jax_config.debug_nans.value and/or config.jax_debug_infs is set, the de-optimized function (i.e., the function as if the `jit` decorator were removed) was called in an attempt to get a more precise error message. However, the de-optimized function did not produce invalid values during its execution. This behavior can result from `jit` optimizations causing the invalid value to be produced. It may also arise from having nan/inf constants as outputs, like `jax.jit(lambda ...: jax.numpy.nan)(...)`. \n\nIt may be possible to avoid the invalid value by removing the `jit` decorator, at the cost of losing optimizations. \n\nIf you see this error, consider opening a bug report at https://github.com/google/jax."
  - "{error}. Because jax_config.debug_nans.value and/or config.jax_debug_infs is set, the de-optimized function"
errorClass: FloatingPointError
documentation: >-
  `jax_debug_nans` or `jax_debug_infs` found a NaN or infinity in a jitted function's output, but no
  operation produced one in a rerun without `jax.jit`. Either the value was only
  passed through, or it arises only in the optimised program. Some older releases print this text
  for ordinary NaNs too, and there the name in `jit(...)` is the best clue.
triggerScenarios: >-
  An input already holds NaN, such as missing data or a placeholder. The function returns `jnp.nan`
  or `jnp.inf` as a constant. The compiler rearranged arithmetic that was close to overflowing.
solutions:
  - >-
    Look for NaNs in the inputs and constants. In parameters or optimizer state they mean that an
    earlier step or a checkpoint went wrong, so fix that. For missing data, use a finite placeholder
    and a mask. `np.nan_to_num` alone makes a NaN count as a real 0, and an infinity as the largest
    float.
  - >-
    If they are intentional, put that call inside `with jax.debug_nans(False):`. Real NaNs in it are
    then not reported either.
  - >-
    If the inputs are clean, compare with a run under `jax.disable_jit()`. A difference points to
    borderline arithmetic, which a wider dtype or a more stable formula can fix.
exampleFix: |
  import jax
  import numpy as np

  jax.config.update("jax_debug_nans", True)

  @jax.jit
  def advance(state):
      return {"step": state["step"] + 1, "last_loss": state["last_loss"]}

  # before
  advance({"step": 0, "last_loss": np.nan})

  # after
  assert advance({"step": 0, "last_loss": 0.0})["step"] == 1
references:
  - https://github.com/jax-ml/jax/issues/22291
tags: [config, jit]
backgroundTag: nan-or-inf
