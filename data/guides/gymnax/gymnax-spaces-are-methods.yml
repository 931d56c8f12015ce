id: gymnax-spaces-are-methods
repo: RobertTLange/gymnax
slug: gymnax-spaces-are-methods
writtenBy: model
errorMessage: "'function' object has no attribute 'sample'"
wordings:
  - "'function' object has no attribute 'n'"
  - "'function' object has no attribute 'shape'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  In Gymnax, `action_space` and `observation_space` are methods, because a space can depend on the
  environment's parameters. In Gymnasium they are attributes.
solutions:
  - cause: A space is used without being called.
    fix: >-
      Call it with the parameters: `env.action_space(params).n`, or `env.observation_space(params).shape`. To
      draw an action, also give `sample` a key.
    sign: The line reads an attribute straight from `action_space` or `observation_space`.
    when: {source: [action_space.sample, action_space.n, action_space.shape, observation_space.shape,
      observation_space.n, observation_space.sample], paste: [gymnax, env_params, jax, jnp, key, rng]}
    example: |
      import gymnax
      import jax

      env, params = gymnax.make("CartPole-v1")
      key = jax.random.key(0)

      # before
      action = env.action_space.sample(key)

      # after
      space = env.action_space(params)
      assert space.n == 2 and int(space.sample(key)) in (0, 1)
backgroundTag: wrong-argument-type
