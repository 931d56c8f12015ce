id: pytensor-while-scan-not-converted
repo: jax-ml/jax
slug: pytensor-while-scan-not-converted
writtenBy: model
errorMessage: "While Scan cannot yet be converted to JAX"
errorClass: NotImplementedError
needs: PyTensor
documentation: >-
  A `pytensor.scan` whose step returns `until(...)` stops early, so the length of its output is known only afterwards.
  PyTensor translates only scans with a set number of steps into JAX.
solutions:
  - cause: The scan has a stopping condition.
    fix: >-
      Remove `until`, run all `n_steps`, and hold the state once the condition is met: `pt.where(done, state, new_state)`.
      The last entry is unchanged, but the output is padded with copies of it, so mask those in any sum. If the scan is
      inside a library, sample with `nuts_sampler="pymc"`.
references:
  - https://github.com/pymc-devs/pytensor/blob/main/pytensor/link/jax/dispatch/scan.py
backgroundTag: unsupported-feature
