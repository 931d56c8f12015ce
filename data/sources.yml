# The libraries to harvest. docs/manual/libraries.md explains each field.
libraries:
  - package: jax
    repo: jax-ml/jax
    name: JAX
    licence: Apache-2.0
    tag: jax-v{version}
    commitFile: jax/version.py
    modules: [jax, jaxlib, jax_plugins]
    exclude: ["*/internal_test_util/*", "*/examples/*", "*/setup.py", "jaxlib/tools/*"]
    checkout: [jaxlib, jax_plugins]
    deprecationTables: [_deprecations]
    releases:
      - {version: 0.4.23, sha256: a7a07ccd1577111e3b82378c79a8ed0f9d6613b1e98fb6bf3c0b459198f73eaa}
      - {version: 0.4.30, sha256: 289b30ae03b52f7f4baf6ef082a9f4e3e29c1080e22d13512c5ecf02d5f1a55b}
      - {version: 0.4.38, sha256: 78987306f7041ea8500d99df1a17c33ed92620c2268c4c3677fb24e06712be64}
      - {version: 0.5.3, sha256: 1483dc237b4f47e41755d69429e8c3c138736716147cd43bb2b99b259d4e3c41}
      - {version: 0.6.2, sha256: bb24a82dc60ccf704dcaf6dbd07d04957f68a6c686db19630dd75260d1fb788c}
      - {version: 0.7.2, sha256: e7e32f9be51ae5cc6854225958c57de8cca2187d279844338465b15e8a1fe7f2}
      - {version: 0.8.3, sha256: fb75f4cfee64e990ce6d7a0424cb11eb0520e4de19d7a52d0ca3498bff78261a}
      - {version: 0.9.2, sha256: 822a8ae155ab42e7bc59f2ae7a28705bcfccb01a7e76abfc8ae996190cdc5598}
      - {version: 0.10.2, sha256: 724d73c4678d8b06f6a6ab4db1b8a2fea8cd4f1e2c2564f99601634ec7b8d1c6}
      - {version: 0.11.2, sha256: 59e7ed9bd9ace049f4856752fe580c890e0164e1c023f40fadac386408daad66}
      - {version: 0.12.1, sha256: 617d896256e0e3781f5e6b0e5bcdbe49b038d63f69d37dd8de1edf0f1c9f0573}

    verify:
      releases: [0.10.2, 0.12.1]
      install: ["jaxlib=={version}", absl-py, flatbuffers]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, lax: jax.lax, pl: jax.experimental.pallas}

    # What JAX adds to many messages. It says whose error this is, but not which.
    boilerplate:
      - For simplicity, JAX has removed its internal frames from the traceback of the following exception.
      - Set JAX_TRACEBACK_FILTERING=off to include these.
      - The stack trace below excludes JAX-internal frames.
      - The preceding is the original exception that occurred, unmodified.
      - The preceding stack trace is the source of the JAX operation that, once transformed by JAX, triggered the following exception.
      - See https://docs.jax.dev/en/latest/errors.html#
      - See https://jax.readthedocs.io/en/latest/errors.html#
