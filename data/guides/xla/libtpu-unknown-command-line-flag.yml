id: libtpu-unknown-command-line-flag
repo: jax-ml/jax
slug: libtpu-unknown-command-line-flag
writtenBy: model
errorMessage: "Unknown command line flag 'xla_{flag}'"
needs: a TPU
documentation: >-
  libtpu reads its options from `LIBTPU_INIT_ARGS`, and the process ends without a traceback at one that is not
  known. Launch scripts and some libraries fill that variable for you.
solutions:
  - cause: The options were written for another release of libtpu.
    fix: >-
      Take the named flag out of `LIBTPU_INIT_ARGS`, or install the JAX release that the script was made for with
      its `tpu` extra. Print the variable after your imports to see what they added. Without a tuning flag, speed
      and memory use can change.
  - cause: Importing `torch_xla` adds this flag, and the TPU runtime that gets loaded does not know it.
    fix: >-
      Uninstall `torch_xla` if you do not use PyTorch on the TPU, then restart the session; Transformers imports it
      when it is there. If you need it, reinstall `torch` and `torch_xla[tpu]` at one version, which brings their
      own libtpu.
    sign: The flag is `xla_latency_hiding_scheduler_rerun`.
    when: {text: xla_latency_hiding_scheduler_rerun}
references:
  - https://github.com/pytorch/xla/issues/6990
  - https://github.com/googlecolab/colabtools/issues/4628
  - https://github.com/apple/axlearn/pull/718
tags: [tpu]
backgroundTag: invalid-configuration
