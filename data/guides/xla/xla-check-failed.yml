id: xla-check-failed
repo: jax-ml/jax
slug: xla-check-failed
writtenBy: model
errorMessage: "Check failed: {condition}\nAborted (core dumped)"
wordings:
  - "Check failed: {condition}"
  - "Check failed: {condition}\n*** Check failure stack trace: ***\n{frames} xla::{function}"
shared: true
needs: a program that meets a compiler bug
symptoms: [crash, abort, core dumped, kernel died]
explainedBy:
  - "fe977a958190"  # failed-to-create-cublas-handle
  - "dc8699b867fd"  # loaded-runtime-cudnn-version-mismatch
  - "d4e8b26ff069"  # could-not-create-cudnn-handle
documentation: >-
  An assertion in XLA's C++ code did not hold, and XLA ended the process on the spot. No Python
  exception is raised, so `try` cannot catch it and a notebook only loses its kernel. The condition
  is about the compiler's own data, and usually means a bug or a case that nobody provided for.
  Other C++ libraries word their assertions alike, so look for `xla` in the file's path or the
  stack.
solutions:
  - >-
    Run the script with `python -X faulthandler` to learn which of your lines was executing, and
    read any error logged just before the check. Then try the newest JAX with `XLA_FLAGS` unset, or
    the last release that worked.
  - >-
    If it persists, report the condition, the versions and a small program. Setting
    `XLA_FLAGS=--xla_dump_to=DIR` writes out what the compiler was working on.
references:
  - https://github.com/jax-ml/jax/issues/17730
  - https://github.com/jax-ml/jax/issues/21396
  - https://github.com/jax-ml/jax/issues/20149
tags: [xla]
backgroundTag: internal-invariant
