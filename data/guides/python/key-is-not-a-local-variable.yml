id: key-is-not-a-local-variable
repo: jax-ml/jax
slug: key-is-not-a-local-variable
writtenBy: model
errorMessage: "cannot access local variable '{name}' where it is not associated with a value"
wordings:
  - "local variable '{name}' referenced before assignment"
errorClass: UnboundLocalError
needsEvidence: true
documentation: >-
  A name that a function assigns is local to all of that function, so the function cannot first read it from
  outside.
solutions:
  - cause: >-
      A function splits and reassigns a key that it does not receive.
    fix: >-
      Pass the key in as an argument and return the new one, or put it in the loop's carry. Do not use
      `global` or `nonlocal`: under `jit` or `scan` the split would run only while tracing.
    sign: >-
      The failing line splits a key that has no value yet.
    when: {value: name, holds: ['*key', '*rng'], source: ['random.split(', 'jr.split(', 'jrandom.split(']}
    example: |
      import jax

      key = jax.random.key(0)

      # before
      def draw():
          key, sub = jax.random.split(key)
          return sub
      draw()

      # after
      def draw(key):
          key, sub = jax.random.split(key)
          return key, sub
      assert draw(key)[0] != key
tags: [random]
backgroundTag: prng-key-misuse
