id: config-has-no-name-stack
repo: google-deepmind/dm-haiku
slug: config-has-no-name-stack
writtenBy: model
errorMessage: "'Config' object has no attribute 'jax_experimental_name_stack'"
errorClass: AttributeError
needs: an old release
documentation: >-
  Haiku 0.0.7 and 0.0.8 read a JAX option that the installed JAX does not have, whenever a module's
  method runs. JAX 0.3.25 removed the option, and much older JAX releases did not have it yet.
solutions:
  - cause: Haiku 0.0.7 or 0.0.8 is installed beside a JAX that lacks the option.
    fix: >-
      Upgrade Haiku; 0.0.9 is the first release that no longer reads the option, and the one to take
      if your project has to keep JAX 0.3.25.
    install: dm-haiku>=0.0.9
references:
  - https://github.com/google-deepmind/dm-haiku/issues/565
  - https://github.com/google-deepmind/dm-haiku/issues/448
tags: [installation]
backgroundTag: version-mismatch
