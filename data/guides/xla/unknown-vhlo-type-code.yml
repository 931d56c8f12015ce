id: unknown-vhlo-type-code
repo: jax-ml/jax
slug: unknown-vhlo-type-code
writtenBy: model
errorMessage: "error: unknown vhlo type code: {code}"
errorClass: JaxRuntimeError
needs: a TPU with an old libtpu
documentation: >-
  jaxlib passes programs to the device's compiler as versioned StableHLO, called VHLO. The compiler
  met a type that it does not know, which points to its being older than the jaxlib that wrote the
  program. The report is from Colab's TPU runtime.
solutions:
  - >-
    Install matching versions of jaxlib and the device's compiler. On a TPU run `pip install -U
    "jax[tpu]"`, which updates libtpu as well, and restart the runtime. Installing a package that
    upgrades only `jax` and `jaxlib` undoes this.
references:
  - https://github.com/jax-ml/jax-ai-stack/issues/149
tags: [tpu, installation]
backgroundTag: version-mismatch
