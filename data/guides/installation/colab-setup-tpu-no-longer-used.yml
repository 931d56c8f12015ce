id: "3ebe151a7fa0"
repo: jax-ml/jax
slug: colab-setup-tpu-no-longer-used
writtenBy: model
errorMessage: "jax.tools.colab_tpu.setup_tpu() was required for older JAX versions running on older generations of TPUs, and should no longer be used."
wordings:
  - "As of JAX 0.4.0, JAX only supports TPU VMs, not the older Colab TPUs.{advice}"
  - "No module named 'jax.tools.colab_tpu'"
  - "cannot import name 'colab_tpu' from 'jax.tools'"
  - "module 'jax.tools' has no attribute 'colab_tpu'"
errorClass: RuntimeError
runOn: ["0.6.2"]
documentation: >-
  The code calls `setup_tpu()`, which JAX no longer supports. It once connected a notebook to a TPU
  on another machine. JAX now works only with TPUs attached to the machine it runs on and finds them
  unaided, so the function did nothing except raise until JAX 0.9.2 deleted its module.
triggerScenarios: >-
  An old notebook is run on a newer JAX. ColabFold makes the call as a probe and catches the error,
  so there it appears above the real one.
solutions:
  - >-
    Delete the `setup_tpu()` call and the import of `colab_tpu`. On a TPU runtime, `jax.devices()`
    lists the chips without any set-up. If it lists only the CPU, your code will run there: choose a
    TPU runtime, and install `"jax[tpu]"`.
  - cause: ColabFold provokes this error to learn that there is no TPU, and something else failed next.
    fix: >-
      Attend to the last exception, below "During handling of the above exception"; this one is caught
      and needs no fix. On Colab, first open the project's current notebook in a new runtime, since a
      saved copy misses the changes made for Colab's updates.
    sign: The call is in `colabfold/batch.py`.
    when: [{paste: colabfold}, {function: run, caller: colab_tpu.setup_tpu, paste: Running on TPU}]
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  import jax.tools.colab_tpu
  jax.tools.colab_tpu.setup_tpu()

  # after
  x = jnp.arange(4)
  assert x.devices() == {jax.devices()[0]}
references:
  - https://github.com/YoshitakaMo/localcolabfold/issues/238
  - https://github.com/sokrypton/ColabFold/issues/762
  - https://github.com/googlecolab/colabtools/issues/5524
tags: [tpu, installation]
backgroundTag: removed-api
