id: "18ceb3871bed"
repo: google/grain
slug: sampler-seed-is-not-an-int
writtenBy: model
errorMessage: "Expected seed of int type. Got seed with type {type(seed)}"
errorClass: TypeError
documentation: >-
  `IndexSampler` accepts only Python's own `int` as a seed. NumPy integers, JAX arrays and random keys
  all fail the check.
solutions:
  - cause: The seed is a JAX key or an array scalar.
    fix: >-
      Convert a scalar with `int(seed)`. From a key, draw one with `int(jax.random.bits(key, dtype="uint32"))`.
    example: |
      import grain
      import jax

      key = jax.random.key(0)

      # before
      sampler = grain.samplers.IndexSampler(5, shuffle=True, seed=key)

      # after
      seed = int(jax.random.bits(key, dtype="uint32"))
      sampler = grain.samplers.IndexSampler(5, shuffle=True, seed=seed)
      assert sorted(sampler[i].record_key for i in range(5)) == [0, 1, 2, 3, 4]
tags: [data-loading]
