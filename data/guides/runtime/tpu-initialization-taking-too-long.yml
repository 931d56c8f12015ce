id: "f54531d8b3e6"
repo: jax-ml/jax
slug: tpu-initialization-taking-too-long
writtenBy: model
errorMessage: "TPU backend initialization is taking more than {timer_secs} seconds. Did you run your code on all TPU hosts? See https://docs.jax.dev/en/latest/multi_process.html for more information."
wordings:
  - "TPU backend initialization is taking more than {timer_secs} seconds. Did you run your code on all TPU hosts?"
errorClass: UserWarning
severity: warning
needs: a TPU slice with several hosts
documentation: >-
  On a slice that spans several machines, the TPU runtime waits until every one of them has started.
  A minute has passed without that happening. Even `jax.devices()` blocks in this way.
triggerScenarios: >-
  The script was started over SSH on one worker only, or it died on another worker before reaching
  JAX.
solutions:
  - >-
    Launch the same program everywhere at once, for example with `gcloud compute tpus tpu-vm ssh
    NAME --worker=all --command="python train.py"`.
  - >-
    If you did, read each worker's output for an early failure such as a missing package, and clear
    leftover processes before the next attempt.
  - >-
    For interactive work, use a single-host TPU type.
references:
  - https://github.com/jax-ml/jax/issues/19971
  - https://github.com/google-research/t5x/issues/997
tags: [tpu, distributed]
backgroundTag: multi-process-setup
