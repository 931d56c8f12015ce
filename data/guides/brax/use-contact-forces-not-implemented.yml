id: "43405bca66cd"
repo: google/brax
slug: use-contact-forces-not-implemented
writtenBy: model
errorMessage: "use_contact_forces not implemented."
errorClass: NotImplementedError
documentation: >-
  Brax's `ant` keeps the `use_contact_forces` argument of its first version, but cannot add contact forces
  to the observation on any backend.
solutions:
  - cause: >-
      The environment is created with `use_contact_forces=True`.
    fix: >-
      Leave the argument out. The observation then has 27 entries and the reward has no contact cost, so a
      policy trained with contact forces does not fit.
    example: |
      import warnings

      import jax

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `")  # unrelated notices
      from brax import envs

      # before
      envs.get_environment("ant", use_contact_forces=True)

      # after
      env = envs.get_environment("ant")
      assert jax.eval_shape(env.reset, jax.random.PRNGKey(0)).obs.size == 27
tags: [simulation]
