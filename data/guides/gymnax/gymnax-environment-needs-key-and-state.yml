id: gymnax-environment-needs-key-and-state
repo: RobertTLange/gymnax
slug: gymnax-environment-needs-key-and-state
writtenBy: model
errorMessage: "Environment.reset() missing 1 required positional argument: 'key'"
wordings:
  - "Environment.step() missing 2 required positional arguments: 'state' and 'action'"
  - "Environment.reset() got an unexpected keyword argument 'seed'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  A Gymnax environment keeps neither a random generator nor the current state. Both go in as arguments, which is
  what lets `jax.vmap` and `jax.lax.scan` run it.
solutions:
  - cause: The environment is called as in Gymnasium.
    fix: >-
      Call `env.reset(key, params)` and `env.step(key, state, action, params)`, with a new key and the returned
      state each time. For an agent that needs Gymnasium's interface, wrap the environment in
      `gymnax.wrappers.GymnaxToGymWrapper`, which holds the state and so cannot be used under `jax.jit`.
    sign: The call has no key, or has only the action.
    when: [{text: ["argument: 'key'", "'state' and 'action'"]}, {paste: [gymnax, env_params]}]
    example: |
      import gymnax
      import jax

      env, params = gymnax.make("CartPole-v1")

      # before
      obs, info = env.reset()

      # after
      reset_key, step_key = jax.random.split(jax.random.key(0))
      obs, state = env.reset(reset_key, params)
      obs, state, reward, *_ = env.step(step_key, state, 1, params)
      assert state.time == 1 and reward == 1.0
tags: [random]
backgroundTag: missing-argument
