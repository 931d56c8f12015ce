id: tpu-could-not-open-log-file
repo: jax-ml/jax
slug: tpu-could-not-open-log-file
writtenBy: model
errorMessage: "Could not open the log file '/tmp/tpu_logs/{file}': Permission denied"
severity: warning
needs: a TPU
routine: true
documentation: >-
  libtpu writes its logs to `/tmp/tpu_logs`, and this user may not write there. That happens when
  another account, or a run with `sudo`, made the folder first. The line repeats many times, but the
  computation goes on.
solutions:
  - cause: >-
      The log folder belongs to another user.
    fix: >-
      Set `TPU_LOG_DIR` to a folder of your own before starting Python, or have the owner make
      `/tmp/tpu_logs` writable for you.
references:
  - https://github.com/pytorch/xla/pull/7816
tags: [tpu]
backgroundTag: cache-and-files
