id: sample-needs-a-seed
repo: google-deepmind/distrax
slug: sample-needs-a-seed
writtenBy: model
errorMessage: "Distribution.sample() missing 1 required keyword-only argument: 'seed'"
wordings:
  - "Distribution.sample_and_log_prob() missing 1 required keyword-only argument: 'seed'"
errorClass: TypeError
documentation: >-
  Distrax has no global random state to draw from. Every call of `sample` takes a JAX key, and equal keys
  give equal samples.
solutions:
  - cause: >-
      `sample()` is called without a key, as in PyTorch.
    fix: >-
      Pass `seed=subkey`, with a new subkey from `jax.random.split` each time. A constant such as `seed=0`
      is accepted, and repeats the same noise at every call.
    example: |
      import distrax
      import jax

      key = jax.random.key(0)
      dist = distrax.Normal(5.0, 0.1)

      # before
      dist.sample()

      # after
      first, second = (dist.sample(seed=subkey) for subkey in jax.random.split(key))
      assert first != second and abs(first - 5.0) < 0.5
tags: [distributions]
backgroundTag: missing-argument
