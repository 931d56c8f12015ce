id: gymnax-environment-is-not-registered
repo: RobertTLange/gymnax
slug: gymnax-environment-is-not-registered
writtenBy: model
errorMessage: "{name} is not in registered gymnax environments."
errorClass: ValueError
documentation: >-
  `gymnax.make` knows only the environments that were rewritten in JAX for Gymnax, by their exact names. It does
  not read Gymnasium's registry.
solutions:
  - cause: The name has another suffix or spelling, or belongs to another library.
    fix: >-
      Take a name from `gymnax.registered_envs`. Classic control tasks have one version each, such as
      `CartPole-v1`, and the others end in `-MinAtar`, `-bsuite` or `-misc`. `Breakout-MinAtar` is a miniature
      game, whose scores cannot be compared with Atari's.
    example: |
      import gymnax

      # before
      env, params = gymnax.make("CartPole-v0")

      # after
      assert "CartPole-v1" in gymnax.registered_envs
      env, params = gymnax.make("CartPole-v1")
      assert params.max_steps_in_episode == 500
  - cause: The environment is a class of your own.
    fix: >-
      Build it directly and read `env.default_params`, or call `gymnax.register(name, cls)` before `make`.
    sign: The name is one that you chose.
    example: |
      import gymnax
      from gymnax.environments import CartPole

      class MoonPole(CartPole):
          @property
          def default_params(self):
              return super().default_params.replace(gravity=1.6)

      # before
      env, params = gymnax.make("MoonPole-v0")

      # after
      gymnax.register("MoonPole-v0", MoonPole)
      env, params = gymnax.make("MoonPole-v0")
      assert params.gravity == 1.6
backgroundTag: invalid-option
