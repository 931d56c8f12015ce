id: "c3ec6997c01f"
repo: google-deepmind/optax
slug: cosine-decay-requires-positive-decay-steps
writtenBy: model
errorMessage: "The cosine_decay_schedule requires positive decay_steps, got decay_steps={decay_steps}."
wordings:
  - "The cosine_decay_schedule requires positive decay_steps!"
symptoms:
  - warmup is longer than the whole training run
  - cosine learning rate fails on a short test run
  - warmup steps equal total steps and the schedule crashes
documentation: >-
  The cosine needs at least one step to fall over. The number in the message may be one that you never wrote,
  because `optax.warmup_cosine_decay_schedule` subtracts the warm-up first.
solutions:
  - cause: '`decay_steps` is not larger than `warmup_steps`.'
    fix: >-
      Set `decay_steps` to the whole run, warm-up included. For a short trial run, shorten the warm-up too,
      for example to `total_steps // 10`.
    sign: The traceback goes through `warmup_cosine_decay_schedule`.
    when: {function: warmup_cosine_decay_schedule}
    only: {function: warmup_cosine_decay_schedule}
    example: |
      import optax

      # before
      schedule = optax.warmup_cosine_decay_schedule(0.0, 1.0, warmup_steps=100, decay_steps=50)

      # after
      schedule = optax.warmup_cosine_decay_schedule(0.0, 1.0, warmup_steps=100, decay_steps=150)
      assert schedule(100) == 1.0 and abs(schedule(150)) < 1e-6
  - cause: The number of steps was computed as zero or less.
    fix: >-
      Print the terms. `len(data) // batch_size` is 0 for a data set smaller than one batch; use `math.ceil(len(data)
      / batch_size)` if you train on the short batch.
    sign: You call `cosine_decay_schedule` yourself.
    example: |
      import math

      import optax

      examples, batch_size, epochs = 20, 32, 10

      # before
      schedule = optax.cosine_decay_schedule(1.0, epochs * (examples // batch_size))

      # after
      schedule = optax.cosine_decay_schedule(1.0, epochs * math.ceil(examples / batch_size))
      assert abs(schedule(5) - 0.5) < 1e-6
tags: [schedules]
backgroundTag: value-out-of-range
