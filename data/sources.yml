# The libraries to harvest. docs/manual/libraries.md explains each field.
libraries:
  - package: jax
    repo: jax-ml/jax
    name: JAX
    namesSite: true
    licence: Apache-2.0
    borrowed:
      jax/_src/third_party/numpy: {package: numpy, version: 2.1.0}
      jax/_src/third_party/scipy: {package: scipy, version: 1.14.1}
    tag: jax-v{version}
    commitFile: jax/version.py
    modules: [jax, jaxlib, jax_plugins]
    exclude: ["*/internal_test_util/*", "*/examples/*", "*/setup.py", "jaxlib/tools/*"]
    checkout: [jaxlib, jax_plugins]
    deprecationTables: [_deprecations]
    messageArguments: [error_message_pieces]
    names:
      since: 0.2.0
      private: true
      optionCalls: 'DEFINE_\w+|add_option|(define_)?(optional_)?(bool|enum|enum_class|int|float|string|string_or_object)_(state|flag)'
      mirrors: {jax.numpy: numpy, jax.numpy.fft: numpy.fft, jax.numpy.linalg: numpy.linalg}
      capsBefore: {0.4.24: [scipy<1.13], 0.4.26: [numpy<2]}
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
      - {version: 0.12.2, sha256: 5c9eb73a69fc0a5df30f81fa9f1b53e8299148a2fb47ccb22447554097951d1f}

    verify:
      releases: [0.10.2, 0.12.1]
      install: ["jaxlib=={version}", absl-py, flatbuffers]
      neighbours: [flax, optax, orbax.checkpoint, equinox, chex, haiku, numpyro, diffrax, jaxtyping]
      preload: [flax.nnx]
      stacks: &stacks
        - [jax==0.10.2, jaxlib==0.10.2, flax==0.12.8, optax==0.2.9, orbax-checkpoint==0.12.13, equinox==0.13.8,
           chex==0.1.92, dm-haiku==0.0.17, numpyro==0.22.0, diffrax==0.7.2, jaxtyping==0.3.11, beartype==0.23.1]
        - [jax==0.12.1, jaxlib==0.12.1, flax==0.12.12, optax==0.2.9, orbax-checkpoint==0.12.13, equinox==0.13.8,
           chex==0.1.92, dm-haiku==0.0.17, numpyro==0.22.0, diffrax==0.7.2, jaxtyping==0.3.11, beartype==0.23.1]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, lax: jax.lax, pl: jax.experimental.pallas}

    # JAX_DEBUG_KEY_REUSE and JAX_CHECK_TRACER_LEAKS are left out, since they stop correct programs.
    runChecks:
      - {name: NaNs, variable: JAX_DEBUG_NANS}
      - {name: indices out of bounds, variable: JAX_CHECK_STATIC_INDICES}
      - name: accidental broadcasts
        variable: JAX_NUMPY_RANK_PROMOTION
        value: warn
        reports: Following NumPy automatic rank promotion
        needsEvidence: true
      - {name: recompiling, variable: JAX_EXPLAIN_CACHE_MISSES, reports: TRACING CACHE MISS, repeats: 4}

    companions: [jaxlib]
    signs: [jnp, lax, xla, "*Tracer", Traced, ShapedArray, ArrayImpl, XlaRuntimeError, JaxRuntimeError,
            custom_jvp, custom_vjp, treedef, external/xla/, compiler/xla/, jaxlib/, jax/_src/]
    sameClasses: [[JaxRuntimeError, XlaRuntimeError]]
    activities:
      - {title: Compiling with jit, tags: [tracing]}
      - {title: Taking gradients, tags: [autodiff]}
      - {title: "Looping, branching and batching", tags: [control-flow, vmap]}
      - {title: Installing and finding a GPU, tags: [installation]}
      - {title: Upgrading JAX, tags: [deprecations]}
      - {title: Writing Pallas kernels, tags: [pallas]}
      - {title: Placing arrays on devices, tags: [sharding, transfers, gpu]}
      - {title: Computing with arrays}

    # What JAX adds to many messages. It says whose error this is, but not which.
    boilerplate:
      - For simplicity, JAX has removed its internal frames from the traceback of the following exception.
      - Set JAX_TRACEBACK_FILTERING=off to include these.
      - The stack trace below excludes JAX-internal frames.
      - The preceding is the original exception that occurred, unmodified.
      - The preceding stack trace is the source of the JAX operation that, once transformed by JAX, triggered the following exception.
      - See https://docs.jax.dev/en/latest/errors.html#
      - See https://docs.jax.dev/en/latest/101/errors.html#
      - See https://jax.readthedocs.io/en/latest/errors.html#

    # A line break in a folded (>-) pattern stands for one space, unless the pattern starts with (?x).
    tags:
      # Transformations and the machinery below them.
      - {name: jit, path: '/(pjit|stages|jax_jit|api_util|dispatch|compute_on)\.'}
      - {name: jit, path: '_src/(api|core)\.py', message: '\bjit|static_arg'}
      - {name: tracing, path: 'partial_eval|linear_util'}
      - {name: tracing, class: 'Tracer|Concretization|NonConcrete'}
      - {name: autodiff, path: '/(ad|ad_util|ad_checkpoint|custom_derivatives|custom_transpose|jet|ode)\.py'}
      - name: autodiff
        path: '^(?!.*(pallas|mosaic))'
        function: 'jvp|vjp|linearize|(^|[_.])grad\b|jac(fwd|rev)|linear_transpose|_check_scalar|_dtype_revderiv'
      - {name: vmap, path: 'batching\.py'}
      - {name: vmap, path: '^(?!.*mosaic)', function: 'vmap|_batch(ing|er)(_rule)?$|_batch_rule|_mapped_axis_size'}
      - {name: pmap, message: '\bpmap'}
      - {name: control-flow, path: 'control_flow/'}
      - {name: shard-map, path: 'shard_map'}
      - {name: checkify, path: 'checkify|error_check|numpy/error'}
      - name: core
        path: >-
          (?x)^jax/(_src/)?(core|api|avals|abstract_arrays|hijax|attrs|util|errors|custom_dce|jaxpr_util|program_order
          |pretty_printer|traceback_util|lazy_loader|array|basearray|__init__|experimental/__init__|extend/__init__)\.py

      # Array libraries.
      - {name: numpy, path: '/numpy/|array_api'}
      - {name: lax, path: '/lax/(?!control_flow|linalg)|lax_reference|reduction_order|/image/'}
      - {name: linalg, path: 'linalg|linear_algebra|lapack|solve(r|_kernels)|householder|hybrid_kernels'}
      - {name: scipy, path: '/scipy/|/ode\.py'}
      - {name: indexing, path: 'indexing\.py|slicing\.py|ops/scatter'}
      - {name: dtypes, path: 'dtypes\.py|scalar_types|data_type_functions'}
      - {name: dtypes, path: '^jax/_src/(lax|numpy|core|api|array)', message: '^(?!.*shape).*dtype'}
      - {name: pytrees, path: 'tree_util|pytree|flatten_util|flattree'}
      - {name: random, path: 'random|prng|key_reuse'}
      - {name: sparse, path: 'experimental/sparse/|jaxlib/.*sparse'}
      - {name: nn, path: '/nn/|cudnn/|rnn|example_libraries'}
      - {name: refs, path: '/state/'}
      - {name: refs, path: '_src/(core|api|api_util|pjit)\.py|interpreters/', message: '\brefs?\b|array reference|mutable array'}

      # Several devices and processes.
      - name: sharding
        path: >-
          (?x)sharding|partition_spec|custom_partitioning|/mesh(_utils)?\.py|pxla|/maps\.py|shard_alike|_src/layout\.py
          |lax/parallel|topologies|device_list|sdy_|/pmap
      - name: sharding
        path: '/(lax|numpy|random|nn)/|_src/(api|core|pjit|array|stages)\.py|py_array'
        message: 'shard(ing|ed)|\bmesh|PartitionSpec|unreduced'
      - name: distributed
        path: 'distributed|clusters/|multihost|colocated_python|_private_mm|socket_transfer|pathways|py_mpmd'
      - {name: distributed, message: 'non-addressable|fully.addressable|multi-?(process|host|controller)'}
      - {name: transfers, path: 'dlpack|guard_lib|socket_transfer'}
      - {name: transfers, path: '^(?!.*(pallas|mosaic|dlpack|guard_lib))', message: 'device_put|-to-(host|device) transfer'}
      - {name: callbacks, path: '^(?!.*pallas).*callback|debugging|debugger/|py_client_[cg]pu'}

      # Kernels.
      - {name: pallas, path: 'pallas'}
      - {name: mosaic-gpu, path: 'mosaic[/_]gpu|_mgpu|mosaic/dialect/gpu'}
      - {name: triton, path: 'triton'}
      - {name: ffi, path: '/ffi(_helpers)?\.'}

      # Saving, exporting and inspecting programs.
      - {name: export, path: '/export/|jax_to_ir|serialize_executable'}
      - {name: jax2tf, path: 'jax2tf'}
      - {name: serialization, path: 'array_serialization|pickle_util|_src/path\.py'}
      - {name: caching, path: 'compilation_cache|lru_cache|_src/compiler\.py'}
      - {name: profiling, path: 'profile|roofline|source_?map'}
      - {name: testing, path: 'test_util'}

      # Set-up and releases.
      - {name: config, path: 'config\.(py|cc)'}
      - {name: config, path: '^(?!.*(pallas|mosaic))', message: 'jax_enable_x64|environment variable|XLA_FLAGS'}
      - name: installation
        path: >-
          (?x)_src/lib/|xla_bridge\.py|^jax_plugins|plugin_support|version\.py|tools/(build|colab)|cloud_tpu_init
          |versions_helpers|hardware_utils
      - {name: deprecations, path: '/deprecations\.py'}
      - {name: deprecations, message: 'deprecat|^module ''[\w.]+'' has no attribute|(was|been|were) removed'}

      # Compiler, runtime and backends.
      - name: xla
        path: >-
          (?x)/mlir|/xla(_client|_extension|_metadata|_transform|_compiler)?\.|^jax/lib/|compiler\.py|thunky|scheduling_groups
      - {name: jaxlib, path: '^jaxlib/'}
      - {name: cpu, path: '/cpu/|_cpu\.|lapack'}
      - {name: gpu, path: '^(?!.*(mosaic|_mgpu)).*(gpu|cuda|cudnn|oneapi)'}
      - {name: tpu, path: '(^|[/_])tpu|pallas/mosaic/'}
      - {name: rocm, message: '\brocm|\bhip(blas|solver|sparse)'}
      - {name: metal, message: '\bmetal\b'}

    backgrounds:
      # Removed and deprecated names.
      - {name: deprecated-api, class: 'DeprecationWarning'}
      - name: removed-api
        class: '^(?!FloatingPoint)'
        message: >-
          ^module \S+ has no attribute|cannot import name|(was|were|has been|have been) removed|no longer
          (supported|available|accept)
      - {name: removed-api, class: 'AttributeError|ImportError|TypeError|NotImpl|RuntimeError', message: 'deprecated'}
      - {name: deprecated-api, message: 'deprecat'}

      # Assertions and the checks of JAX's own intermediate forms.
      - {name: internal-invariant, class: 'AssertionError|JaxprTypeError'}
      - name: internal-invariant
        message: >-
          internal (\w+ ){0,3}error|^internal:|verifier errors|\bstores?
          (occupied|empty|assignment)|JaxprInputEffect|unreachable|should(n't| never| not) (happen|be (reached|called|here))|is
          a (jax )?bug|^impossible|invariant violat
      - name: internal-invariant
        path: '^jaxlib/'
        message: >-
          ^Missing or invalid \w+ attr|operandSegmentSizes|_state is not set|nullptr|did not yield a singleton|not implemented
          for leaves|Too (many|few) elements for TreeDef
      - name: internal-invariant
        path: 'mosaic/gpu/(inference_utils|dialect_lowering|constraints)|mosaic_gpu/torch'
        message: >-
          does not have an? \S+ attribute|Rule cannot handle|conversion_cast|must terminate|constraints?\b|found in the module

      # Exception classes that name the mistake.
      - {name: concrete-value-required, class: 'Concretization|Tracer\w+Conversion|NonConcrete'}
      - {name: custom-derivative-contract, class: 'Custom(JVP|VJP)|UnexpectedTracer', message: 'custom_(jvp|vjp)'}
      - {name: leaked-tracer, class: 'UnexpectedTracer'}
      - {name: prng-key-misuse, class: 'KeyReuse'}
      - {name: symbolic-shape, class: 'InconclusiveDimension|UnexpectedDimVar'}
      - {name: dtype-mismatch, class: 'TypePromotion|ComplexWarning'}
      - {name: nan-or-inf, class: 'FloatingPoint|DivisionByZero'}
      - {name: sparse-format, class: 'SparseEfficiency'}
      - {name: kernel-layout, class: 'TransferPlanDerivation|TxMatrixIneligible|UnsupportedTransfer'}

      # Installation, backends and the runtime.
      - name: version-mismatch
        message: >-
          (requires?|needs?) (an? )?(newer |recent )?(jaxlib|libtpu|ml_dtypes|cudnn|cuda|ptx)\b.*(version|>=|\d\.\d)|jaxlib (is
          )?version|built against|(upgrade|update) (your )?(jaxlib|libtpu|tensorflow)|libtpu.*(version|newer)|is too
          old|TensorFlow installation supports|Outdated \w+ installation|not compatible with the installed|Downgrade to
          version|highest supported version|requires (jaxlib_extension_|XLA extension |TF )version
      - name: backend-unavailable
        path: 'xla_bridge|jax_plugins'
        message: >-
          may be present|(unable to|failed to|could not) initiali[sz]e|unknown backend|plugin configuration|no
          (visible|supported) \w*.?devices|no (known )?backend|list of known backends
      - {name: missing-dependency, class: 'ImportError|ModuleNotFound'}
      - name: missing-dependency
        message: >-
          not installed|please install|pip install|is it installed|(be|to be) installed|(failed|unable) to
          (import|dlopen)|(could not|cannot) (be )?import|requires (the )?\S+ (package|module)|CUDA toolkit path|libdevice.*not
          found|to be importable
      - name: gpu-library-failure
        path: '^jaxlib/(gpu|cuda|rocm|oneapi|mosaic/gpu)|jax_plugins'
        message: >-
          operation .*
          failed|(cuda|cudnn|cublas|cusolver|cusparse|cupti|magma|nvshmem|ptxas|hip|sycl|mkl).*(fail|error|unsuccessful)|failed
          to (synchronize|launch|retrieve)
      - name: out-of-memory
        message: >-
          out of memory|exceeds? (the )?available \w* ?memory|RESOURCE_EXHAUSTED|(unable|failed) to allocate|not enough (\w+
          )?memory|exceeds memory limit
      - {name: deleted-or-donated-buffer, message: 'been deleted|deleted (array|buffer)|(is|was) deleted|donated|donation'}
      - {name: x64-disabled, message: '^(?!Argument types differ).*(enable_x64|x64 mode|too large to convert|64-bit mode)'}
      - {name: nan-or-inf, message: '\bnan (generated|encountered)|invalid value \(.*encountered|debug_nans|non-finite'}
      - {name: leaked-tracer, message: 'leaked|escaped tracer|unexpected tracer'}
      - name: immutable-array
        message: 'arrays are immutable|modify arrays in-place|buffers are read-only|`?out`?''? argument to .* not supported'
      - {name: invalid-capsule-argument, message: 'capsule'}
      - name: multi-process-setup
        message: >-
          non-addressable|fully.addressable|distributed\.initialize|os\.fork|represents
          addressable|(across|between|all|every|each) (the )?(process|host)|non-trivial shardings for numpy|initialization is
          taking|distributed (system|runtime|client)
      - {name: multi-process-setup, path: '_src/distributed|clusters/', class: '^(?!NotImpl)'}
      - name: cache-and-files
        path: 'compilation_cache|_src/lru_cache|compiler\.py|array_serialization|profiler|gpu/dump'
        message: 'cache (inconsist|entry|key|file|hit|miss|dir)|director(y|ies)|\bfiles?\b(?! an? )|\bpath\b|checkpoint'
      - {name: invalid-configuration, path: '(^|/|logging_)config\.py', message: '^(?!.*(decorator|context manager))'}
      - name: invalid-configuration
        message: >-
          environment variable|env var|XLA_FLAGS|compiler option|^JAX_[A-Z_]+=\{|invalid flag value|plugin config file|flag must
          be set|flag requires

      # Rules and handlers that a primitive or a type lacks.
      - {name: sparse-format, message: 'would result in dense'}
      - {name: missing-type-handler-registration, message: '\bno \S*( \w+)?.handler|handler.*(not (found|registered)|for type)'}
      - name: unsupported-in-kernel
        path: 'pallas|mosaic'
        message: 'Unimplemented primitive|captures constants|int indexing on TPU'
      - name: missing-transformation-rule
        message: >-
          \brule\b.*(not (yet )?(implemented|found|defined|registered))|\bno [\w -]*rule (for|registered|defined|found)|abstract
          evaluation for|vmap_method is|must (implement|override|define).*(rule|batch|jvp|vjp|transpose)|(missing|unimplemented)
          [\w -]*rule

      # Differentiation.
      - name: not-differentiable
        message: >-
          (do|does) not support
          (JVP|transpose|differentiation|autodiff|AD\b)|(differentiation|gradients?|derivatives?|\bjvp|\bvjp)\b[^.|]*(not (yet
          )?(supported|implemented|work|available)|only (defined|implemented|valid|supported))|not differentiable|(cannot|can't)
          (be )?differentiat|requires (real|complex)-.*valued (in|out)puts|Linearization failed|No VJP is|(unimplemented|not
          implemented).*(derivative|gradient|\bjvp)
      - name: custom-derivative-contract
        message: >-
          custom.(jvp|vjp|gradient|transpose)|def(jvp|vjp)|\b(bwd|fwd) (rule|function)|nondiff_arg|could not be resolved to
          positions
      - name: custom-derivative-contract
        path: 'hijax|custom_derivatives'
        function: 'jvp|vjp|bwd|fwd'
        class: 'TypeError|ValueError'

      # Export and symbolic shapes.
      - name: symbolic-shape
        message: >-
          symbolic (dim|shape|scope|constraint|express)|dimension variable|shape.polymorph|polymorphic (shape|dim)|Cannot divide
          evenly
      - {name: symbolic-shape, path: 'shape_poly', class: 'ValueError'}
      - name: export-compatibility
        path: '/export/|serialize_executable'
        message: >-
          ^(?!.*(mismatch|must be the result|unregistered|duplicate|already)).*(seriali[sz]|was (exported|lowered)|calling
          convention)

      # Static arguments, callbacks, keys and pytrees.
      - name: concrete-value-required
        message: 'sequences of concrete values|(method|attribute) is not available on traced|non-static (stride|size)'
      - name: static-argument-misuse
        message: 'static_(broadcasted_)?arg(num|name)|static arg|\{argn(um|ame)s_name\}|non-hashable'
      - name: concrete-value-required
        path: '^(?!.*mosaic)'
        message: >-
          must be (a )?(concrete|static|known)|concrete (value|int)|statically known|static start/stop|hash a tracer|requires?
          (a )?(concrete|static)
      - name: callback-contract
        path: '^(?!.*pallas)'
        message: >-
          callback failed|(from|by|in|of) (the )?callback|ordered (IO |debug )?(callback|effects)|IO effect|incorrect output
          (dtype|shape)|callback (error|return)|CpuCallback|GpuCallback|callback processing
      - name: prng-key-misuse
        message: 'PRNG ?key|\bkey array|key_data|scalar seed|single key|fold_in accepts|(typed|raw|random|RNG) key|key dtype'
      - name: pytree-registration
        message: >-
          data_fields|meta_fields|unregistered type|duplicate (custom
          PyTreeDef|serialization|registration)|to_iterable|register_(pytree|dataclass)|flatten(_with_keys)? function
      - name: control-flow-type-mismatch
        path: 'control_flow'
        message: >-
          carry|branch(es)?.*(output|structure)|cond_fun must return|body.*(output|return)|true_fun and false_fun output
      - name: pytree-structure-mismatch
        message: >-
          tree[ _]?structure|tree prefix|pytree.*(not match|mismatch)|same (py)?tree|treedefs?.*(match|differ)|(tree|structure)
          mismatch|(same|matching|different) (container )?structure|aux output|trees should be equal|tree does not match|not a
          prefix of|mismatch \{treedef|structure of output|invalid argument structure|result with pytree
      - name: pytree-structure-mismatch
        path: 'jaxlib/pytree'
        message: 'mismatch|^Expected (list|tuple|dict|None|named)|Too (many|few) leaves'

      # Named axes, meshes and shardings.
      - {name: indivisible-size, message: 'divisible|multiple of|evenly|(must|not|should) divide|equal division|divisor of'}
      - name: mapped-axis-mismatch
        message: '^(?!.*(must be an int|shard)).*(\b(in|out)_axes|mapped (axis|output|dim)|inconsistent sizes for array axes)'
      - name: collective-axis-misuse
        path: '^(?!.*mosaic)'
        message: >-
          unbound axis|axis_index_groups|(spmd_)?axis[_ ]names?\b.*(not (found|bound|in)|cannot
          appear|already|unique)|\bvarying|\bpvary|\bpcast|require replication|mesh axis cannot appear|args which are
          reduced|replication (type|error)|collective.*named ax|unable to determine axis index
      - name: collective-axis-misuse
        path: 'lax/parallel'
        class: 'ValueError|NameError|^TypeError'
        message: 'named ax|axis[_ ]name|unreduced|invariant|permutation'
      - {name: invalid-mesh, path: '/mesh(_utils)?\.py', class: 'ValueError|RuntimeError'}
      - name: invalid-mesh
        message: >-
          set_mesh|use_mesh|(context|empty|abstract|concrete|same|mismatched|different) mesh(?! ax)|mesh context|changing the
          physical mesh|subset of mesh|AbstractMesh cannot|all mesh axes to be|not (found )?in (the
          )?mesh|mesh_shape|\bmesh(es)?\b[^.|]*(should|must|not) (match|be (equal|the same))|(requires|without|no) a? ?mesh
      - name: device-placement
        path: '^(?!.*(pallas|mosaic))'
        message: >-
          incompatible devices|same (set of )?devices?|memory.kind|memory.spaces? (of|must|should|mismatch)|requires a
          copy|-to-(host|device) transfer|device.assignment|distinct devices|XLA devices are available|logical devices|different
          (devices|backends|platforms|clients)|\bcommitted|to CPU devices|(is|be|not) on (the )?(device|host)|number of (local
          |participating )?devices
      - {name: malformed-specification, path: 'sharding_rule|einsum|einshape', class: 'ValueError'}
      - {name: sharding-mismatch, class: 'ShardingTypeError|ForbiddenCollective|DuplicateSpec|NonUniformSharding'}
      - name: wrong-argument-type
        message: >-
          (must|should) be (an? )?(instance|callable|pytree of|subclass)|not (a )?callable|expected a callable|not a valid JAX
          type|requires ndarray or scalar|Cannot interpret|Error interpreting|only accepts `None`|unsupported operand type|not a
          valid value for jnp|not convertible to|must be the result of `jit`|no leading axis|(expects|must be) (an?
          )?\w*Ref(erence)?\b|must be arrays
      - name: wrong-argument-type
        class: '^(?!NotImpl)'
        message: '(must|should|expect|requires?|accepts?).*(got|was|found|not|received|is)\b[^{]{0,16}\{type\('
      - name: sharding-mismatch
        path: '^(?!.*(pallas|mosaic))'
        class: 'ValueError|TypeError|value_error'
        message: >-
          shardings?\b.*(match|same|equal|disagree|incompatible|differ|ambiguous)|(same|incompatible|different|equal|mismatch\w*)
          .*sharding|unreduced|\bsharded|replicated|(PartitionSpec|pspec|\bspecs?|_specs)\b.*(contain|refer|match|too
          long|axes)|sharding.*not (allowed|compatible)|specify .*out_sharding|out_sharding=
      - {name: sharding-mismatch, message: 'cannot be automatically partitioned'}

      # Hardware.
      - name: unsupported-on-platform
        message: >-
          (supported|implemented|available|works?) (only )?(on|for|in) (the
          )?(platform|backend|\{\w*.?platform|CPU|CUDA|ROCm|Windows|mac|Hopper|Blackwell|Ampere|sm_|TPU ?v\d)|compute
          capability|(requires?|only on) (an? )?(Hopper|Blackwell|Ampere|sm_|TPU ?v\d|TPU gen)|unsupported
          (platform|backend|TPU|GPU|device kind|arch)|is experimental and not all|(TPU|chip) (generation|version)|have (a
          )?SparseCore|\b(pre|before|on)[- ](Hopper|Blackwell)
      - name: unsupported-on-platform
        path: '^(?!.*(pallas|mosaic))'
        message: '(supported|implemented|available) (only )?on (the )?[GT]PU'

      # Kernels. Mistakes that ordinary code can also make, such as shapes and dtypes, come further down.
      - name: invalid-index
        message: >-
          ^out.of.bounds? (masked )?(read|write|swap|access|slice|index)|only one ellipsis|exceeds ref dim|slice
          indexing|sliced, not indexed
      - name: kernel-block-spec
        path: 'pallas/(?!fuser)'
        class: '^(?!NotImpl)'
        message: >-
          block.?(shape|spec)|index.map|\bgrid(?!.{0,12}context)|in_specs|out_specs|dimension.semantics|input_output_alias|block
          mapping|revisited block
      - name: kernel-memory-space
        path: 'pallas|mosaic'
        message: >-
          memory.?space|address space|(be|only|allowed|supported|live|reside|allocated|located) (\w+ )?(in|on|to|from|for)
          ([SVGT]MEM|HBM|(shared|global|tensor) memory)|(be|expected|not) an? ([SVGT]MEM|HBM) (ref|memref|buffer)|scalars to
          VMEM|only ([SVGT]MEM|HBM) ref|is in shared memory|TMEM columns|memory_space_cast
      - name: kernel-synchronization
        path: 'pallas|mosaic'
        class: '^(?!NotImpl)'
        message: '^(?!not impl).*(semaphore|barrier|\barriv|deadlock|\brace\b|collective_id)'
      - name: kernel-layout
        path: 'pallas|mosaic'
        message: >-
          ^(?!.*(shape|type|rank) mismatch).*(layout|swizzl|\btiling|contiguous|(lane|warp|partitioning|vector) dim|stride of
          the)
      - name: kernel-layout
        path: 'mosaic'
        message: 'transforms? (mismatch|.*do not match)|\btile (ranks|shape)|Registers transfer'
      - name: mutable-ref-misuse
        path: '^(?!.*(pallas|mosaic))'
        class: '^(?!NotImpl)'
        message: '^(?!.*invalid (shape|dtype)).*(\brefs?\b|array reference|mutable array)'
      - {name: mutable-ref-misuse, message: 'kernel function .* should (not return|return None)'}
      - name: unsupported-dtype
        message: >-
          ^(?!.*dtypes must be equal).*((unsupported|invalid|unknown|unexpected|unhandled) (\w+ )?(dtype|element type|data
          ?type|bit.?width)(?! for `)|not (accept|support) dtype|unsupported (input|output) type|(with|for|be) complex
          (inputs|types)|dtype \S+ (is )?not supported|not a valid (dtype|JAX array type)|float0)
      - name: unsupported-dtype
        class: 'NotImpl'
        message: '^only [\w /,-]*(\bb?float|\b[fi](8|16|32|64)\b|\d-bit|\bu?int\d|dtypes?)[\w /,-]* supported'
      - {name: unsupported-feature, path: 'pallas/(fuser|ops)/|interpret|pipeline', class: 'NotImpl'}
      - {name: unsupported-in-kernel, path: 'mosaic|triton', class: 'NotImpl|UnimplementedError'}
      - {name: unsupported-in-kernel, path: 'jaxlib/mosaic', message: '^not implemented|not supported|supported only'}
      - {name: unsupported-feature, class: 'NotImpl|UnimplementedError'}

      # Sparse formats.
      - name: sparse-format
        path: 'experimental/sparse/'
        message: >-
          n_batch|n_dense|n_sparse|\bnse\b|indptr|\bindices|sparse (dim|format|array)|(batch|dense) dim|sparsity|invalid
          (BCOO|BCSR)|aux_data

      # Indices and axes.
      - name: invalid-axis
        message: >-
          \bax[ie]s\b[^.|]*out of (bounds|range)(?! for axis)|(repeated|duplicate|invalid) (\w+ )?ax[ie]s|duplicate value
          in|(isn't|not|be) a (valid )?permutation|\b(ax[ie]s|dimensions?|dims)\b[^.|{]*(be (unique|distinct|sorted|disjoint|in
          (the )?(range|\[))|duplicate|repeat|outside range|out of (bounds|range))|axes.*out-of-bounds|invalid (broadcast
          )?dimension|must be disjoint|axes (must|to) be different|dimensions are not unique|dimensions must not contain
          dup|negative axes|number of axes for|invalid \S+ set in|axis1 and axis2|dimensions must be a subset
      - name: wrong-rank
        message: >-
          too many indices|same (rank|number of dim)|different (ranks?|numbers? of dim)|rank mismatch|(equal|same)
          (ndim|dimensionality)|ndim to be equal|non-scalar|ndims >=|ndim should be|multidimensional \w+weights|requires a
          scalar|rank should be|\d or more dim|-dim .*tensor|takes a scalar
      - name: invalid-index
        message: >-
          \b(index|indices|slice)\b.*out.of.(bounds|range)|out.of.bounds (index|read|write|access|slice)|Indexer must|string
          indexing|valid indices|scalar index|non-tuple sequence|(unrecognized|unsupported|invalid)
          (index|slice)|(start|limit)_indices must be|single ellipsis|indices must (be of|have an?) integer|slice size at
      - {name: invalid-index, class: 'IndexError', path: 'indexing|slicing', message: '^(?!.*shape of)'}
      - name: malformed-specification
        path: 'lax/(slicing|convolution)'
        message: >-
          offset_dims|collapsed_slice_dims|start_index_map|window_dims|scatter_dims_to|batching_dims|dimension_numbers(\[| elem)
      - {name: malformed-specification, message: 'gufunc signature|format string|unused \w+ arguments|subscript|directive'}

      # Options and arguments.
      - name: conflicting-arguments
        message: >-
          mutually exclusive|(only|exactly|at most) one of|not both|can(no|')t .*\b(both|together|same
          time|simultaneous)|(both|together) .*(cannot|not (be|allowed))|(not|cannot) (be
          )?(specif\w+|used?|set|pass\w*|provided?)\b[^.|]* (when|if|with) \S+ ?(is |=)|does not support kwargs when|can only be
          (specified|defined|used|set) (when|if|with)|^if .* is (specified|set|given|provided).* must be|must be None
          (if|when)|^conflicting|should not be (specified|set)|got both parameter|keyword is passed then|cannot be used in
          three|(available|supported|allowed) only when
      - name: invalid-option
        message: >-
          (unknown|unrecogni[sz]ed|invalid|unsupported|unexpected|not a valid|bad) (\S+
          ){0,2}['"`]?(mode|method|option|padding|order|norm|side|algorithm|implementation|precision|kind|window|boundary)\b
      - name: invalid-option
        message: >-
          (must|should|to) be (one of|either ['"]|['"]\w+['"],? (or|['"]))|(valid|supported|available)
          (values|options|modes|methods)|expected one of|be on of|not recognized|, expected '\w+' or|must be (None, )?\d+(,| or)
          \d|to be from \[|a string in|incorrect value of|only valid string|available versions|provide valid mode|must be `\w+`
          or `|(unknown|unsupported) (scaling|dialect|detrend)
      - name: dtype-mismatch
        message: >-
          (same|equal|matching|identical|different|mismatched|incompatible) (\w+ )?(dtypes?|element types?)|(dtypes?|element
          types?)\b[^.|]*(mismatch|match\b|be (equal|the same))|invalid dtype for `|(of|have) the same type|safely cast|must
          have equal types|mismatch\w* .{0,12}dtype|dtype\S* != |has dtype.*has dtype|data types do not match|mixed input dtypes
      - {name: dtype-mismatch, message: 'to have dtype \{|dtype should be \{|holomorphic=True requires'}
      - name: unsupported-dtype
        message: >-
          ^(?!.*shape).*(dtype.*(must|should) be|(must|should|only|expect|require).*(dtype|element
          type|floating|inexact|\b(b?float|u?int|complex|bf|f|i)(8|16|32|64)\b|integer (type|array|input)|(real|complex)[-
          ](valued|input)))|arguments to \S+ must be integers|must be unsigned|input array of .* data type|defined for
          complex|not support complex|complex \w+ (are )?not supported
      - name: wrong-rank
        message: >-
          ^(?!.*(length|number of (el|ind)|must be in |len\(|same size|invalid
          shapes)).*(\bndim\b|\brank\b)|(one|two|three|zero|[0-4])[- ]dim|\b[0-4]-?d\b|(be|expected|accepts) (an?
          )?scalars?\b(?! or)|unsized object|(at least|at most|exactly|have|fewer|enough) (\S+ )?dimensions|at least (one|1)
          dimension|only scalar arrays|truth value of an array
      - name: value-out-of-range
        message: >-
          ^(?!.*(operand shape|number of arg)).*(be (an? |strictly |all )?(positive|non-?negative|non-?zero|negative|between|in
          (the )?(range|interval)|in [\[(]|[<>]=? ?-?\d)|power of (2|two)|larger sample|out of range|(expected|requires?) (a
          )?(positive|non-?negative))
      - name: length-mismatch
        message: >-
          (same|equal|different|mismatched|wrong|inconsistent|incorrect) (length|number)|\blengths? (of|must|mismatch)|must have
          length|(need|requires?) at least one|different leading axis|number of \w+.*(match|equal)|expected (exactly
          )?(\{[^}]*\}|\d|one|two) (\w+ )?(arg|operand|input|output|result|value|element)s?\b|argument \d is
          (shorter|longer)|got \{len\(|but (was given|has|found) \{len\(|at least one operand|at least two (arrays|refs)|takes
          at most .*arguments|same total number|inconsistent window_|expects \d arguments
      - name: shape-mismatch
        message: >-
          (same|equal|incompatible|invalid|different|matching|compatible|inconsistent|wrong|expected|unexpected|have|mismatched)
          (\w+ )?shapes?\b|shapes?\b.*(match|compatible|equal|differ)|cannot (reshape|broadcast)|broadcast(able|
          together)|\bsquare\b|(dimensions?|dims?|sizes?)\b.*(match|be equal|the same|must equal)|same (size|\w+
          dim)|inconsistent size|incompatible types for (matmul|broad)|zero-size array|size not equal|\b([MNK]|count|aval)
          mismatch|same batch|not have dimension|incompatible numbers of|have dimension.*has dimension|shape\S*
          (==|!=)|dimension size .* must be
      - name: missing-argument
        message: >-
          must (be )?(specif|provid|suppl|given)|is required|not (provided|specified)|please (specify|provide)|(cannot|not) be
          None|requires? specifying|has to specify|must all be set|both or neither|both .*or neither|neither or both|must both
          be set|(has to|need to) (be )?specif|to be provided|none was given|^no \w+ provided|must be set when|no input was
          provided|requires at least .* positional
      - name: wrong-state
        message: >-
          already (been )?(started|running|initiali|called|closed|consumed|in progress|active|finali)|(called|used)
          (before|after|once|outside|inside|within)|before (backends|calling)|not (been )?(initiali[sz]|start)ed|no profile
          started|call .*(twice|more than once)|called while
      - name: value-out-of-range
        message: >-
          ^(?!.*(shape|argument)).*(be (no )?(greater|less|larger|smaller|at (least|most))|(not|cannot) (exceed|be
          (negative|zero))|too (large|big|small)|exceed(s|ing) the (limit|max))|k argument to top_k|must satisfy|step == 0|must
          not be 0|longer than input|is too big|every element be
      - name: unsupported-in-kernel
        path: 'mosaic|triton'
        message: >-
          not (yet |currently )?(supported|implemented)|^unsupported|only support|does(n't| not) support|^only .*
          supported|supported only|not allowed|TMA can't|only the \w+ implementation|can(no|')t
          (store|load|convert|use|lower|handle)|can only|^only .* can |usual syntax
      - name: unsupported-feature
        message: >-
          not (yet |currently )?(supported|implemented)|does(n't| not) (yet |currently )?support|supported only|only (.*
          )?support|^unimplemented|could not model
      - name: wrong-argument-type
        message: >-
          (must|should) be (an? |of type )(\S+
          )?(tuple|list|sequence|str|string|int|integer|bool|boolean|dict|function|object|ref|memref|vector|array)\b|\{type\(|expected
          (an? )?(\w+Array|memref)\b|is not an? (array|memref)|only takes an int|must be sequences

    # Wordings that messages of CPython, NumPy or SciPy fit too, from scripts/find_shared_wordings.py.
    shared:
      - "'order' must be either 'little' or 'big'"
      - "'{type(self).__name__} object has no attribute {name}"
      - "1D weights expected when shapes of a and weights differ."
      - "`bw_method` should be 'scott', 'silverman', a scalar, or a callable."
      - "`dataset` input should have multiple elements."
      - "`pad_width` must be of integral type."
      - "`rotations` must be a `Rotation` instance."
      - "`rotations` must be a sequence of at least 2 rotations."
      - "`times` must be at most 1-dimensional."
      - "`weights` input should be of length n"
      - "`weights` input should be one-dimensional."
      - "a must be greater than 0 unless no samples are taken"
      - "attempt to get argmax of an empty sequence"
      - "attempt to get argmin of an empty sequence"
      - "Too many indices: array is {ndim}-dimensional, but {count} were indexed"
      - "accumulate does not allow multiple axes"
      - "All dimensions of input must be of equal length"
      - "all elements of `new_shape` must be non-negative"
      - "All input arrays must have the same shape."
      - "all keys need to be the same shape"
      - "an index can only have a single ellipsis ('...')"
      - "array must be at least 2-d"
      - "array split does not result in an equal division"
      - "at least one array or dtype is required"
      - "Automated estimation of the number of bins is not supported for weighted data"
      - "average must be \"median\" or \"mean\", got {average}"
      - "Axes must be different"
      - "axis is out of range."
      - "Axis must be specified when shapes of a and weights differ."
      - "axis {axis} is out of bounds for array of dimension {ndim}"
      - "Cannot allocate {aval.sem_type}."
      - "Cannot convert from {self.layout} to {new_layout}"
      - "cannot handle multidimensional aweights"
      - "cannot handle multidimensional fweights"
      - "Cannot take a larger sample than population when 'replace=False'"
      - "Casting complex values to real discards the imaginary part"
      - "condition must be a 1D array"
      - "Conversion of an array with ndim > 0 to a scalar is deprecated, and will error in future."
      - "coordinate arrays do not have the same shape"
      - "covariance does not have dimension {self.d}"
      - "ddof and correction can't be provided simultaneously."
      - "Dimension mismatch"
      - "division by zero"
      - "duplicate value in 'axis': {axis}"
      - "Einstein sum subscript '{subscript}' does not contain the correct number of indices for operand {operand}."
      - "expected 1D or 2D array for y"
      - "expected 1D vector for x"
      - "Expected 3 axes, got {seq}."
      - "Expected `weights` to be 1 dimensional, got shape {w.shape}."
      - "Expected `weights` to have number of values equal to number of rotations, got {w.shape[0]} values and {len(self)} rotations."
      - "expected a 1-d array for weights"
      - "expected A and E to be the same shape"
      - "expected A to be a square matrix"
      - "Expected an input array of integer or boolean data type"
      - "Expected an input array of unsigned byte data type"
      - "Expected axes from `seq` to be from ['x', 'y', 'z'] or ['X', 'Y', 'Z'], got {seq}"
      - "Expected axis specification to be a non-empty string of upto 3 characters, got {seq}"
      - "Expected axis to be from ['x', 'y', 'z'], got {axis}"
      - "Expected consecutive axes to be different, got {seq}"
      - "expected E to be a square matrix"
      - "Expected list, got {value}."
      - "expected non-empty vector for x"
      - "Expected number of rotations to be equal to number of timestamps given, got {len(rotations)} rotations and {times.shape[0]} timestamps."
      - "expected square array_like input"
      - "Expected times to be specified in a 1 dimensional array, got {times.ndim} dimensions."
      - "Expected tuple, got {value}."
      - "expected w and y to have the same length"
      - "expected x and y to have same length"
      - "Expected {len(ctx.avals_in)} arguments, got {len(args)}."
      - "Expected {result_shape} but got {fa.shape}"
      - "Expecting at least two arrays."
      - "fill_value must be either 'None' or of a type compatible with values"
      - "function is not returning an array of the correct shape"
      - "fweights must be integer."
      - "in1 and in2 should have the same dimensionality"
      - "incompatible numbers of samples and aweights"
      - "incompatible numbers of samples and fweights"
      - "inconsistent size for core dimension {dim}: {size} vs {other_size} {context}"
      - "index can't contain negative values"
      - "index {index} is out of bounds for axis {axis} with size {axis_size}"
      - "index {i} out of range."
      - "input array must be at least 2-d"
      - "Input array shapes must match: Z: {Z_arr.shape} vs. T: {T_arr.shape}"
      - "Input arrays must be one-dimensional, but they are x1.ndim={x1.ndim} x2.ndim={x2.ndim}"
      - "Input data is complex, switching to return_onesided=False"
      - "input must be 1d or non-empty square 2d array."
      - "Input must be a rank-1 array."
      - "Input stft must be at least 2d!"
      - "integrate_box_1d() only handles 1D pdfs"
      - "invalid entry in choice array"
      - "invalid entry in coordinates array"
      - "invalid flag value: {value}"
      - "Invalid ind argument."
      - "Invalid norm value {norm}; should be \"backward\",\"ortho\" or \"forward\"."
      - "invalid value ({kind}) encountered in {operation}"
      - "Invalid {dimension} for ndim {len(operands[0].shape)}"
      - "iteration over a 0-d array"
      - "iterations={iterations} must be positive"
      - "k must be a scalar or a rank-1 array of length 1 or m."
      - "KDEs are not the same dimensionality"
      - "Last 2 dimensions of the array must be square"
      - "len() of unsized object"
      - "Length of weights not compatible with specified axis."
      - "m has more than 2 dimensions"
      - "mean does not have dimension {self.d}"
      - "method {method} is not defined"
      - "Method {method} not recognized"
      - "module {module} has no attribute {name}"
      - "Must specify differing time and frequency axes!"
      - "n must be a non-negative integer."
      - "N must be nonnegative"
      - "ndim different than 1 or 2 are not supported"
      - "Need at least one array to concatenate."
      - "Need at least one array to stack."
      - "need sequence of keys with len > 0 in lexsort"
      - "nfft must be greater than or equal to nperseg."
      - "not a valid gufunc signature: {signature}"
      - "noverlap must be less than nperseg."
      - "nperseg = {input_length} is greater than input length  = {input_length}, using nperseg = {input_length}"
      - "nperseg must be a positive integer"
      - "Number of samples, {num}, must be non-negative."
      - "Observation and code_book should have the same rank"
      - "only int indices permitted"
      - "Only integer scalar arrays can be converted to a scalar index."
      - "Only length-1 arrays can be converted to Python scalars."
      - "order must be non-negative but got {n}"
      - "Order of derivative must be positive"
      - "Order of integral must be positive (see polyder)"
      - "points and xi must have same trailing dim"
      - "points have dimension {d}, dataset has dimension {self.d}"
      - "Python int {value} too large to convert to {dtype}"
      - "reduction operation {name} does not have an identity, so to use a where mask one has to specify 'initial'"
      - "Shape and axes have different lengths."
      - "Shape of weights must be consistent with shape of a along specified axis."
      - "Shape {shape} is not compatible with {self}"
      - "Should not happen"
      - "Single rotation has no len()."
      - "Single rotation is not subscriptable."
      - "Size of label '{label}' for operand {operand} ({size}) does not match previous terms ({other_size})."
      - "slice step cannot be zero"
      - "stat_length of 0 yields no value for padding"
      - "The extension length n ({n}) is too big. It must not exceed x.shape[axis]-1, which is {x.shape[axis] - 1}."
      - "the number of data points must exceed order to scale the covariance matrix"
      - "the requested sample points xi have dimension {xi.shape[1]}, but this RegularGridInterpolator has dimension {ndim}"
      - "The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()"
      - "The truth value of an empty array is ambiguous. Use `array.size > 0` to check that an array is not empty."
      - "there are {len(points)} point arrays, but values has {values.ndim} dimensions"
      - "Tolerances must be non-negative."
      - "Trend type must be 'linear' or 'constant'."
      - "Unexpected format: {format}"
      - "unhashable type: {type(self)}"
      - "Unknown attribute: {attr_name}"
      - "Unknown backend {platform}"
      - "Unknown boundary option '{boundary}', must be one of: {list(boundary_funcs.keys())}"
      - "Unknown character '{char}'"
      - "unknown dialect: {dialect}"
      - "Unknown keyword arguments: {kwargs}"
      - "Unknown scaling: {scaling}"
      - "Unknown transform {type(t)}"
      - "Unknown value for mode {mode}, must be one of: ('psd', 'stft')"
      - "Unrecognized kind={kind}"
      - "Unrecognized mode: {config.mode}."
      - "Unrecognized op: {op}"
      - "Unsupported dtype {x_aval.dtype}"
      - "unsupported keyword arguments for mode '{mode}': {unsupported_kwargs}"
      - "unsupported operand type(s) for {opchar}: {type(args[0]).__name__} and {type(args[1]).__name__}"
      - "Unsupported operand type: {a.dtype}"
      - "unsupported type: {x.type}"
      - "Unsupported type: {x}"
      - "unsupported types for {name}: {arg_aval_dtypes}"
      - "value specified for nperseg is different from length of window"
      - "Variable '{x.pretty_print(ctx)}' not defined"
      - "weights should have the same shape as a."
      - "When changing to a larger dtype, its size must be a divisor of the total size in bytes of the last axis of the array."
      - "window is longer than input signal"
      - "window must be 1-D"
      - "window must have length of {nperseg_int}"
      - "wrong number of positional arguments: expected {len(input_core_dims)}, got {len(args)} {error_context}"
      - "x and y cannot be broadcast together."
      - "x must be a one-dimensional array"
      - "x must be an integer or at least 1-dimensional"
      - "y has more than 2 dimensions"
      - "Zero-dimensional arrays cannot be concatenated."
      - "zero-size array to reduction operation {name} which has no identity"
      - "{a.ndim}-dimensional array given. Array must be two-dimensional"
      - "{arr.ndim}-dimensional array given. Array must be at least two-dimensional"
      - "{caller} does not support {aval.dtype} arrays"
      - "{ctx.prim} does not support {x_aval.dtype} and {y_aval.dtype}"
      - "{f.__name__} got multiple values for argument: {name}"
      - "{f.__name__} missing required positional argument: {a}"
      - "{nan_policy} is not supported"
      - "{tracer_type} has no attribute {name}"
      # What NumPy and CUDA print under any framework.
      - "_ARRAY_API not found"
      - "no kernel image is available for execution on the device"
      - "CUDA_ERROR_OUT_OF_MEMORY: out of memory"
      - "CUDA_ERROR_ILLEGAL_ADDRESS: an illegal memory access was encountered"
      - "CUDA_ERROR_LAUNCH_FAILED: unspecified launch failure"
      - "reshape() got an unexpected keyword argument 'newshape'"

  - package: flax
    repo: google/flax
    activities: [{title: "Building, training and saving a model"}]
    signs: [nnx, linen]
    names: {entry: [flax, flax.linen, flax.nnx]}
    name: Flax
    licence: Apache-2.0
    exclude: ["*/examples/*", "flax/testing/*", "flaxlib_src/*"]
    boilerplate:
      - (https://flax.readthedocs.io/en/latest/api_reference/flax.errors.html#
      - (https://flax.readthedocs.io/en/latest/flax.errors.html#
    releases:
      - {version: 0.3.6, sha256: 8c1c3e181ed7f30aabe761b81bbfad1499173a5480ef5073082183b7469a9f0e}
      - {version: 0.5.3, sha256: 911dc4d6463ccba9808d303f44dfb4a0a6de277be8f3cbfda1471ed1a3e19374}
      - {version: 0.6.11, sha256: 3ce6843ed47a35abfd86a7eb47db3934a156d08d6513dc8dcb58d461b0dd6f39}
      - {version: 0.7.5, sha256: bb8cf313e4935089e222fe676e09ea96e9b4d2f9ad355f8acff37c2ca5640d08}
      - {version: 0.8.5, sha256: c96e46d1c48a300d010ebf5c4846f163bdd7acc6efff5ff2bfb1cb5b08aa65d8}
      - {version: 0.10.2, sha256: 5bc0954b98d1596e8984f8e1bb84105e6e1dd9eae311cee3a777d7a335470a76}
      - {version: 0.10.7, sha256: 4033223a9a9969ba0b252e085e9714d0a1e9124ac300aaf48e92c40769c420f6}
      - {version: 0.12.0, sha256: 13dee5f2658e8b51e22cef54b788ddbad1b6e14a9d7c5b6d1ae9c3a0110d645e}
      - {version: 0.12.8, sha256: 807931d369cbc716fc447801ab39cd6c3c2614d573387a2319a028675dd34fe5}
      - {version: 0.12.12, sha256: 42714e509a754d769a22b01013202a81f0cb4fd7c52988eb5592cca14167eb0f}
    verify:
      releases: [0.12.8, 0.12.12]
      stacks: *stacks
      preload: [jax, flax.linen, flax.nnx, optax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, nn: flax.linen, nnx: flax.nnx}
    tags:
      - {name: linen, path: '/(linen|core)/'}
      - {name: nnx, path: '/nnx'}
      - name: layers
        path: '/nn/(?!base)|linen/(attention|linear|normalization|pooling|recurrent|stochastic|combinators|fp8_ops|batch_apply|dtypes)'
      - {name: transforms, path: 'transforms|core/(lift|axes_scan)|nnx/extract'}
      - {name: sharding, path: 'spmd|partitioning|core/meta|jax_utils'}
      - {name: random, message: '\brngs?\b|PRNG|RngStream'}
      - {name: checkpoints, path: 'checkpoints|serialization|orbax_utils|flax/io\.py'}
      - {name: training, path: '/(training|optim|metrics)/(?!checkpoints|orbax)'}
      - {name: pytrees, path: 'cursor|struct\.py|travers|frozen_dict|pytreelib|dataclasses'}
      - {name: config, path: 'configurations'}
      - {name: deprecations, path: 'deprecated/nn'}
      - {name: deprecations, message: 'deprecat|no longer supported|(was|been) removed'}
    backgrounds:
      - {name: internal-invariant, message: 'is a bug|internal (run-time )?error|should never happen'}
      - {name: deprecated-api, class: 'DeprecationWarning|FutureWarning'}
      - {name: removed-api, message: '(was|were|has been) removed|no longer supported|(as of|since) Flax \d'}
      - {name: deprecated-api, message: 'deprecat|has been renamed'}
      - {name: invalid-configuration, path: 'configurations'}
      - {name: missing-random-key, class: 'InvalidRng'}
      - name: missing-random-key
        message: >-
          \brngs?\b[`']* (argument|must|should|value)|PRNGKey|RngStream named|No RNG|dropout_rng|reseed|rng
          value|nn\.stochastic
      - {name: linen-variables, class: 'Scope(Param|Variable|Collection)|ModifyScope|ApplyScope|InvalidFilter|LazyInit'}
      - {name: lifted-transforms, class: 'TraceContext|Transform|PartitioningUnspecified'}
      - {name: lifted-transforms, message: 'transform a Partitioned'}
      - {name: malformed-specification, message: 'einsum_str'}
      - {name: linen-module-lifecycle, class: 'Module|NameInUse|MultipleMethods|InvalidScope|Descriptor|PostInit'}
      - {name: wrong-argument-type, message: '(must|should|to) be (an? )?(instance|callable|subclass)|not (a )?callable'}
      - name: linen-module-lifecycle
        path: 'linen/module|core/scope|deprecated/nn/base'
        message: >-
          unbound|setup|compact|\bparent\b|scope name|(shared|transparent|top-level) module|module (should|with named)|No
          module named|apply function\.|name should
      - name: linen-variables
        path: 'linen/(module|dotgetter)|core/(scope|frozen_dict)|deprecated/nn/base'
        message: 'collection|variables|FrozenDict is|on FrozenDict|parameter with name'
      - name: missing-argument
        message: 'argument was provided|constructor or at call time|should be specified|please specify `length'
      - {name: wrong-state, message: 'cache (is )?not initialized'}
      - {name: unsupported-feature, class: 'NotImplemented'}
      - {name: shape-mismatch, path: 'attention', message: '(depths|dims|num_heads|lengths) must match'}
      - name: mapped-axis-mismatch
        message: 'inconsistent (batch|scan).(axis )?(sizes|lengths)|inferred length|map over a scalar'
      - name: lifted-transforms
        path: 'transforms|core/(lift|axes_scan)|nnx/extract'
        class: '^(?!TypeError)'
        message: '^(?!.*out of bounds)'
      - {name: sharding-mismatch, path: 'spmd|partitioning', class: '^(?!TypeError)', message: 'axis|axes|mesh|dimensions'}
      - name: pytree-structure-mismatch
        path: 'serialization|frozen_dict'
        message: 'do not match|(missing|unknown) field|state dict'
      - {name: cache-and-files, path: 'training/checkpoints|flax/io\.py', message: 'checkpoint|file'}
      - name: nnx-graph-and-state
        path: '/(graph|graphlib|statelib|state|variablelib|variables|pytreelib|object|filterlib)\.py|nnx/dataclasses'
        class: '^(?!TypeError)'
      - name: nnx-graph-and-state
        path: 'nnx/(bridge|module|pytreelib|object)'
        message: 'variable|\bstate\b|GraphDef|pytree|attributes'

  - package: optax
    repo: google-deepmind/optax
    activities: [{title: "Building, training and saving a model"}]
    names: {}
    name: Optax
    licence: Apache-2.0
    deprecationTables: [_deprecations]
    releases:
      - {version: 0.0.9, sha256: 69ad9e19a1bb2a1825aba88abceb6cd65250a1bae63b243e9f2b99766784eea5}
      - {version: 0.1.3, sha256: 33ac3b36bc8f6e087e112fd3a14ab054b99d1c26867aae552db80e234916e522}
      - {version: 0.1.7, sha256: 2b85115f2ae7adafe5fd9abf4b275e53057765361511c8ccc868e70158458494}
      - {version: 0.2.3, sha256: 083e603dcd731d7e74d99f71c12f77937dd53f79001b4c09c290e4f47dd2e94f}
      - {version: 0.2.5, sha256: 966deae936207f268ac8f564d8ed228d645ac1aaddefbbf194096d2299b24ba8}
      - {version: 0.2.9, sha256: ec037b3975685e2550f9cc4994feda1492162ff9b812a0ea5face18c8fdf2948}
    verify:
      releases: [0.2.9]
      stacks: *stacks
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy}
    tags:
      - name: optimizers
        path: '_src/(alias|transform|factorized|linesearch|lookahead|privacy|clipping|experimental)|/(contrib|transforms|experimental|microbatching)/'
      - {name: schedules, path: 'schedule(s/|\.py)|plateau'}
      - {name: losses, path: '/losses/|/loss\.py'}
      - {name: pytrees, path: 'tree_utils'}
      - {name: numerics, path: 'numerics|linear_algebra|_src/utils|monte_carlo'}
      - {name: testing, path: 'test_utils'}
      - {name: deprecations, message: 'deprecat|has no attribute'}
    backgrounds:
      - {name: removed-api, message: '(was|were|has been) removed|no longer supported|^module ''[\w.]+'' has no attribute'}
      - {name: deprecated-api, class: 'DeprecationWarning|FutureWarning'}
      - {name: version-mismatch, message: 'requires jax (version )?>='}
      - name: optimizer-contract
        message: >-
          current value of param|must be provided to \S+ update|keyword arguments passed to|not found in the state|latest
          loss|called init|corresponding transformation|unique names|Unlike other transforms|state must have|State as
          input|`params` has no|grad_fn must|skip_update_fn|static_args
      - {name: optimizer-contract, path: '_state_utils', message: '^Found'}
      - {name: shape-mismatch, message: 'same (batch size|leading dim)|have batch size|equal-size batch'}
      - {name: invalid-option, message: '^(unknown|unsupported|invalid)'}

  - package: orbax-checkpoint
    repo: google/orbax
    activities: [{title: "Building, training and saving a model"}]
    signs: [ocp]
    names: {entry: orbax.checkpoint}
    name: Orbax
    licence: Apache-2.0
    root: checkpoint
    modules: [orbax]
    exclude: ["*/testing/*", "*/test_utils*"]
    releases:
      - {version: 0.1.8, sha256: fb5b7feb50c95e079edb551907160bfb8401182a6b46d811777d7c3acab1fc42,
         ref: 240e0d474bb6cadcdf563d1a1a7bfc4c80338b45}
      - {version: 0.4.4, sha256: e356288d7f62b30519b20ae3c0584743d6598234e4996b4c15bbbd32c13c1f04,
         ref: 93f635031c2120bc9390f6657ed3849329819efb}
      - {version: 0.5.20, sha256: 04db94aa45aefc50dfe4156dda596469ef66d110f7b47fa82a917c0e3a26fff3,
         ref: a520d4bdf88faeb5d3ee17fa0825b8bf6a6c7efc}
      - {version: 0.10.2, sha256: dcfc425674bd8d4934986143bd22a37cd634d034652c5d30d83c539ef8587941}
      - {version: 0.11.16, sha256: 5891409943a856d22ce9ec2a418202c3789c46282601dd86d3e4859af91b1db3}
      - {version: 0.11.30, sha256: 56b15d07af7a4ff655f18d219de850d86944b1552e5143e81f5b15480f240a46}
      - {version: 0.12.13, sha256: 4be4c377fe5849bb6ac15101d63e0dfe16675604d607a6efb491713ede5d3f22}
    verify:
      releases: [0.12.13]
      stacks: *stacks
      preload: [jax, orbax.checkpoint, flax.nnx]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, ocp: orbax.checkpoint}
    tags:
      - {name: checkpoint-manager, path: 'checkpoint_managers?(/|\.py)|v1/_src/training'}
      - {name: checkpointers, path: 'checkpointer|v1/_src/(saving|loading|partial|context)|checkpoint_utils'}
      - {name: checkpoint-handlers, path: 'handler|checkpoint_args|_src/composite'}
      - {name: serialization, path: 'serialization|/arrays/|msgpack'}
      - {name: checkpoint-metadata, path: 'metadata'}
      - {name: checkpoint-files, path: '/path/|/layout/|/deletion/|checkpoint/utils\.py'}
      - {name: pytrees, path: '/tree/|transform_utils|model_surgery'}
      - {name: distributed, path: 'multihost|futures|synchronization|pathways|emergency'}
      - {name: checkpoint-services, path: 'tiering_service|/p2p/'}
      - {name: logging, path: '/logging/'}
    backgrounds:
      - {name: internal-invariant, message: 'is a bug|internal (run-time )?error|should never happen'}
      - {name: deprecated-api, class: 'DeprecationWarning|FutureWarning'}
      - {name: deprecated-api, message: 'deprecat|has been renamed'}
      - {name: missing-dependency, message: 'failed to import|not installed|please install'}
      - {name: unsupported-feature, class: 'NotImplemented'}
      - name: conflicting-arguments
        message: >-
          mutually exclusive|exactly one of|read_only=True|can only be used when|is incompatible with|only supported
          when|left to its default
      - {name: value-out-of-range, message: 'must be (an? )?(positive|non-negative|at least \d|>|less than|greater than)'}
      - {name: indivisible-size, message: 'divisible|divisor'}
      - {name: checkpoint-services, path: 'tiering_service|/p2p/(?!args|local|persistent)'}
      - {name: checkpoint-coordination, class: 'Timeout'}
      - {name: checkpoint-handlers, class: 'NoEntry|Unregistered|AlreadyRegistered'}
      - name: checkpoint-handlers
        message: >-
          regist(ered|ry|ering)|CheckpointArgs|Handler`? (lookup|for)|(resolve|undetermined|default) (a
          )?`?\w*handler|Checkpointer for item
      - {name: checkpoint-handlers, message: 'kwarg name `args=`|No mapped CheckpointHandler'}
      - name: checkpoint-restore-mismatch
        message: 'not found in jax\.local_devices|^Structure mismatch|fully replicated to be restored'
      - {name: checkpoint-layout, message: 'Found incomplete checkpoint|error while reading array'}
      - {name: checkpoint-saving, message: 'wait_until_finished\(\)` in|is read only|previous save to complete|cancell'}
      - {name: checkpoint-saving, class: 'Deletion|AlreadyExists|FileExists|PartialSave'}
      - {name: checkpoint-layout, class: 'InvalidLayout|FileNotFound|NotADirectory|StepNotFound|Validation|Unpickling'}
      - {name: wrong-argument-type, class: 'TypeError'}
      - name: checkpoint-restore-mismatch
        message: >-
          structures? (do(es)? not match|path)|do not match|devices used to save|not compatible with the stored|sharding
          (passed|info)|RestoreArgs|restore_args|not found in (the )?checkpoint|for restoration|RestoreTransform
      - name: checkpoint-saving
        message: >-
          ^(?!.*read).*(already exists|save (failed|will be|final)|unfinalized|failed to
          (save|write|delete|remove|snapshot)|(skipping|attempting to) (save|snapshot)|finalize|empty item|cannot
          serialize)
      - {name: checkpoint-saving, path: 'deleter|/deletion/|atomicity|/futures/future|/saving/'}
      - {name: checkpoint-coordination, path: 'multihost|signaling|synchronization', class: '^(?!Assertion)'}
      - name: checkpoint-coordination
        message: >-
          \b(workers?|replicas?|slices|hosts|barrier|coordinator|peer\w*|process(es| ids?|
          metadata))\b|process_index|colocated
      - name: checkpoint-layout
        message: >-
          does not exist|(read|parse) .*(file|metadata|header)|metadata file|absolute|GCS path|bucket|no (steps|existing
          checkpoint)|not a directory|commit_success|safetensors|file path|found OCDBT|data files
      - name: checkpoint-layout
        path: '/layout/|/path/(step|format_utils|gcs_utils|utils)|metadata/(checkpoint|array_metadata|step_|root_)'
      - {name: pytree-structure-mismatch, path: '/tree/', message: 'match|key|path|leaf'}
      - {name: sharding-mismatch, message: 'sharding'}
      - {name: checkpoint-coordination, path: 'multi_tier_checkpointing', class: '^(?!Assertion)'}
      - name: checkpoint-restore-mismatch
        path: 'model_surgery|transform_utils'
        message: 'not found|missing in|Could not|Found \S+ items'
      - {name: checkpoint-handlers, path: 'handlers?[/._]', class: '^(?!Assertion)', message: 'handler|ParamInfo|infos'}

  - package: equinox
    repo: patrick-kidger/equinox
    activities: [{title: "Building, training and saving a model"}]
    signs: [eqx]
    names: {}
    name: Equinox
    licence: Apache-2.0
    checks: {error_if: EquinoxRuntimeError}
    releases:
      - {version: 0.1.5, sha256: 3fb593f82721812d89fd57edd93f3370e1abca7a39f5e1a10a552eaa48470552,
         ref: fefc60fd7ff594cffc132b8ead8ba49e0ccdcad9}
      - {version: 0.9.2, sha256: e562eef30155e3eb28a68acfa1e1bdaf4b901465901dee8206955c5abc7c0011}
      - {version: 0.10.11, sha256: fd64fb6963e4ad648c4d6ba4bac600d04a4f170502ca653040b9a1c980db43c9}
      - {version: 0.11.4, sha256: a9527b1fe0c4778c3c959d9091b1eea28c3fdcca01790a47e71b47df94889315}
      - {version: 0.11.10, sha256: ee6809e31664b92487b247f811fca48a2107f7ec958084b2294af2ee8a750e3b}
      - {version: 0.12.2, sha256: 0d9c09c077e7895a5334930ddb9ecd7d39840c3ad252cf8262aa8ddc6bb8ae97}
      - {version: 0.13.8, sha256: ca004348533cc30a63ebe8823d7dd4bb626dce17743d40bbddb89b402ef2a240}
    verify:
      releases: [0.13.8]
      stacks: *stacks
      preload: [jax, optax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, eqx: equinox}
    tags:
      - {name: modules, path: '_module|_better_abstract|_enum'}
      - {name: layers, path: '/nn/|stateful'}
      - {name: jit, path: 'jit\.py|_compile_utils|_noinline'}
      - {name: autodiff, path: '/(_ad|grad)\.py|_nontraceable'}
      - {name: vmap, path: 'vmap_pmap'}
      - {name: pytrees, path: 'tree\.py|filters\.py|_omega'}
      - {name: control-flow, path: '/_loop/'}
      - {name: serialization, path: 'serialisation'}
      - {name: debugging, path: '/debug/|_errors|_config|_callback|_progress_meter'}
      - {name: core, path: '_primitive|_finalise'}
      - {name: deprecations, message: 'deprecat|been renamed'}
    backgrounds:
      - {name: internal-invariant, message: 'is a bug|internal (run-time )?error|should never happen'}
      - {name: deprecated-api, message: 'deprecat|has been renamed'}
      - {name: invalid-configuration, message: '^[^|]{0,60}EQX_ON_ERROR'}
      - {name: nan-or-inf, message: 'Encountered NaN'}
      - {name: missing-random-key, message: 'requires a key'}
      - {name: equinox-state, path: 'stateful'}
      - {name: equinox-modules, path: '_module|_better_abstract'}
      - name: pytree-structure-mismatch
        message: 'same (py)?tree stru|structures must match|tree stu?r?ucture|is_leaf.* must match'
      - {name: custom-derivative-contract, path: '_ad\.py', message: 'custom_(jvp|vjp)'}
      - {name: mapped-axis-mismatch, path: 'vmap_pmap', message: '(in|out)_axes|out=|batch dimension'}
      - {name: invalid-option, message: 'must be one of'}
      - {name: equinox-filtering, path: '(tree|filters|_ad|grad|vmap_pmap|/jit)\.py'}
      - {name: dtype-mismatch, path: 'serialisation', message: 'changed dtype'}
      - {name: pytree-structure-mismatch, path: 'serialisation', message: 'changed type'}
      - {name: control-flow-type-mismatch, path: '_loop', message: 'same input and output'}
      - {name: invalid-option, message: 'must be `'''}
      - {name: value-out-of-range, message: 'must be even|output_padding < stride'}
      - {name: wrong-argument-type, path: '_enum', message: 'Can only promote|must be from this'}
      - {name: wrong-state, path: 'debug/_dce', message: 'of JIT'}
      - {name: wrong-argument-type, message: 'enumeration item\.|members of|must either be an?'}
      - {name: wrong-rank, message: 'input with \S+ dimensions|spatial dimensions|scalar (index|shape)'}

  - package: chex
    repo: google-deepmind/chex
    names: {}
    name: Chex
    licence: Apache-2.0
    messageHolders: {tree_error_msg_fn: AssertionError}
    releases:
      - {version: 0.0.8, sha256: 2be87c875a819676091bda631c6421541fb2342335b430c89cb4b25404f8ddeb}
      - {version: 0.1.5, sha256: b3321184850d5fc29b2eca63087cdbdd83a1b3e4f33c1314ff8b3b8bd67abbca}
      - {version: 0.1.82, sha256: 4df8f087e30c3879c15d3765f9081d5996e57682fa1fbaa8a16a1eab6f6eb2d0}
      - {version: 0.1.86, sha256: 251c20821092323a3d9c28e1cf80e4a58180978bec368f531949bd9847eee568}
      - {version: 0.1.90, sha256: fce3de82588f72d4796e545e574a433aa29229cbdcf792555e41bead24b704ae}
      - {version: 0.1.92, sha256: f34989d9bff7954edfab09fba7757e3d62404da34577bff0d253599ec5b4f93d}
    verify:
      releases: [0.1.92]
      stacks: *stacks
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy}
    tags:
      - {name: assertions, path: 'asserts|dimensions'}
      - {name: testing, path: 'variants|fake|restrict_backends'}
      - {name: pytrees, path: 'dataclass'}
      - {name: deprecations, path: 'warnings'}
    backgrounds:
      - {name: deprecated-api, class: 'DeprecationWarning|FutureWarning'}
      - {name: deprecated-api, message: 'deprecat|has been renamed'}
      - {name: chex-wrappers, path: 'variants|fake|restrict_backends|dataclass|chexify'}
      - {name: chex-wrappers, message: 'chexify`|must not wrap|within JIT'}
      - name: shape-mismatch
        path: 'asserts'
        class: 'Assertion'
        message: '^(?!.*(must match|should be a|rank compat)).*(shape|different sizes|size compat|to have dim)'
      - {name: wrong-rank, path: 'asserts', class: 'Assertion', message: 'different rank|rank compat'}
      - {name: dtype-mismatch, path: 'asserts', class: 'Assertion', message: 'type compat'}
      - {name: pytree-structure-mismatch, message: 'tree structs equality'}
      - {name: nan-or-inf, message: 'non-finite'}
      - {name: length-mismatch, message: '^Length of|different lengths|single tree|only one tree'}
      - {name: chex-assertion, path: 'asserts', class: 'Assertion|^$'}
      - {name: malformed-specification, path: 'dimensions', class: 'ValueError|KeyError'}

  - package: dm-haiku
    repo: google-deepmind/dm-haiku
    signs: [hk]
    names: {}
    name: Haiku
    licence: Apache-2.0
    modules: [haiku]
    releases:
      - {version: 0.0.5, sha256: e2cb422f476eb686dfba670a1d2257d8c20d2f87006665a79b97e5de50fa8379}
      - {version: 0.0.9, sha256: f057ee8af4ef08499d0381e8f0733525ace1d099f24c5adb700fdcfaab7b03ca}
      - {version: 0.0.11, sha256: 4cac556a9d0e41758abda66bef5ff9dbb36e409c8cfc2b6f20247bc7d39ae45b}
      - {version: 0.0.13, sha256: ee9562c68a059f146ad07f555ca591cb8c11ef751afecc38353863562bd23f43}
      - {version: 0.0.17, sha256: aa1394276adf59d695c910810ad90febb741503a83c32b022ce1162483904bbb}
    verify:
      releases: [0.0.17]
      stacks: *stacks
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, hk: haiku}
    tags:
      - {name: modules, path: '/(base|module|deferred|typing|mixed_precision)\.py'}
      - {name: transforms, path: 'transform|stateful|lift|layer_stack'}
      - name: layers
        path: 'attention|basic|_norm|bias|conv|embed|initializers|moving_averages|/nets/|pad\.py|pool|recurrent|reshape|utils'
      - {name: pytrees, path: 'data_structures|filtering'}
      - {name: random, message: '\brng\b|PRNG'}
      - {name: debugging, path: 'dot\.py|jaxpr_info|summarise'}
      - {name: config, path: 'config'}
    backgrounds:
      - {name: internal-invariant, message: 'is a bug|internal (run-time )?error|should never happen'}
      - {name: deprecated-api, class: 'DeprecationWarning|FutureWarning'}
      - {name: removed-api, message: '(was|were|has been) removed|no longer supported|^module ''[\w.]+'' has no attribute'}
      - {name: leaked-tracer, class: 'UnexpectedTracer'}
      - {name: missing-random-key, class: 'MissingRNG|InvalidRng'}
      - {name: missing-random-key, message: 'PRNGKey|provided key|rng key must|with an RNG|rngs keyword|RNG should'}
      - {name: mapped-axis-mismatch, message: 'same mapped axis'}
      - {name: haiku-transform, message: 'hk\.(multi_)?transform|Haiku (overloaded|managed|transform)|close over'}
      - {name: haiku-transform, path: '/(stateful|transform|multi_transform|lift|layer_stack)\.py'}
      - name: haiku-parameters
        path: '/(base|module)\.py'
        message: 'param|name|retrieved|No value for|initiali|Invalid entry'
      - {name: invalid-option, message: '^Invalid (`distribution|column|filter)|Valid data formats'}
      - {name: wrong-rank, message: 'not be scalar|for scalar or vector'}
      - {name: conflicting-arguments, message: 'must not be set|provide only|was not consistent'}

  - package: numpyro
    repo: pyro-ppl/numpyro
    names: {}
    name: NumPyro
    licence: Apache-2.0
    tag: "{version}"
    releases:
      - {version: 0.8.0, sha256: 523386c3207cc5746e466ac60599b9d131cfc0d68ad2e388c3c2436692e98e3b}
      - {version: 0.10.1, sha256: 9833ee834c3bb1e57acd30dca6263aaf8926bf3b92f903e1a3276621fc3a184c}
      - {version: 0.13.2, sha256: 1fa54dc75733a7520ae975bc76d1f2e04ba6f798d55b16401ee18f6e99ca4b21}
      - {version: 0.15.3, sha256: 12b4817868c0b2b5ab4fc09879896c8d39e84a0d47da7525d835569654354480}
      - {version: 0.19.0, sha256: 1063a2c131a0785719e13c8e55f1b82e41850d814df149418097531f4dbdeda8}
      - {version: 0.22.0, sha256: 0bbcd8e5319876306eaea595bc78c09201cbcde89bd5856f2867ab65e1dab0a5}
    verify:
      releases: [0.22.0]
      stacks: *stacks
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, dist: numpyro.distributions}
    tags:
      - {name: distributions, path: 'distributions'}
      - {name: mcmc, path: 'hmc|mcmc|gibbs|barker|ensemble|infer/sa\.py|nested_sampling|ecs_proxies'}
      - {name: variational-inference, path: 'svi|elbo|autoguide|einstein|optim\.py|stochastic_support|/nn/'}
      - name: model-primitives
        path: 'primitives|handlers|reparam|control_flow|contrib/module|funsor|/ops/|compat/|numpyro/util'
      - {name: inference-tools, path: 'infer/(util|initialization|inspect|importance|calibration)|diagnostics|hsgp'}
      - {name: deprecations, message: 'deprecat'}
    backgrounds:
      - {name: deprecated-api, message: 'deprecat|has been renamed'}
      - {name: missing-dependency, class: 'ImportError'}
      - {name: missing-random-key, message: 'handlers\.seed|`seed` handler|PRNG ?key'}
      - name: value-out-of-range
        path: '^(?!.*distributions/)'
        message: '(must|should) be (an? |strictly )?(positive|non-negative|at least \d|>|in the)|Expected \S+ > 0'
      - {name: conflicting-arguments, message: 'only one of'}
      - {name: missing-argument, message: 'must be (specified|provided)|to be provided'}
      - {name: wrong-argument-type, message: '(must|should|to) be (an? )?(instance|callable|subclass)|not (a )?callable'}
      - {name: invalid-option, message: 'must be one of|following methods'}
      - {name: numpyro-inference, message: 'valid initial param|enough devices'}
      - {name: numpyro-model-sites, message: '\bplates?\b|unique names|model and guide|vars in|free dims|_plates'}
      - name: numpyro-model-sites
        path: 'handlers|primitives|funsor'
        class: '^(?!NotImpl|TypeError)'
        message: '\bsite|variable|\bdim\b|log density'
      - {name: wrong-rank, path: 'distributions/', message: '(one|two|\d)-dimensional|too few dim'}
      - {name: unsupported-feature, path: 'distributions/', class: 'NotImpl'}
      - {name: numpyro-distributions, path: 'distributions/(?!gof|util)', class: '^(?!TypeError)'}
      - name: numpyro-inference
        path: '/infer/|einstein|ecs_proxies|stochastic_support|tfp/mcmc|optim\.py'
        class: '^(?!TypeError)'
        message: '^(?!.*(called (before|first)|must return))'

  - package: diffrax
    repo: patrick-kidger/diffrax
    names: {}
    name: Diffrax
    licence: Apache-2.0
    checks: {error_if: EquinoxRuntimeError}
    releases:
      - {version: 0.0.6, sha256: 729463505301110a198fbfcfc8d76d99add3c30611caf246f6c12586c2c9446b}
      - {version: 0.2.2, sha256: e58debc827293b37784452ea2dc7b788a72efa705ecd91fdb1f521cded463f99}
      - {version: 0.4.1, sha256: cf36d0be08f04d1d0c4958fca3200cbc807eb1ea29f4f56ad9c86ca9ed4fbc0c}
      - {version: 0.6.0, sha256: 7a59a796fd91e9c1cb20c37696c9f758681a3f24e72ff354a5a6aa335d3cde3a}
      - {version: 0.7.2, sha256: 1beee2f991cd049962fe3c89da28f933753aa66d80bef857533276c9f23301ed}
    verify:
      releases: [0.7.2]
      stacks: *stacks
      preload: [jax, equinox]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, eqx: equinox}
    tags:
      - {name: solvers, path: 'solver|integrate|solution|event|saveat|progress_meter'}
      - {name: step-size, path: 'step_size_controller'}
      - {name: autodiff, path: 'adjoint|misc/ad'}
      - {name: sde, path: 'brownian|srk|milstein'}
      - {name: terms, path: 'term\.py|_typing'}
      - {name: interpolation, path: 'interpolation'}
      - {name: deprecations, message: 'deprecat'}
    backgrounds:
      - {name: internal-invariant, message: 'is a bug|internal (run-time )?error|should never happen'}
      - {name: deprecated-api, message: 'deprecat|has been renamed'}
      - {name: removed-api, message: '(was|were|has been) removed|no longer supported|^module ''[\w.]+'' has no attribute'}
      - {name: diffrax-solve-failed, path: 'solution', class: 'EquinoxRuntime'}
      - {name: unsupported-dtype, message: 'dtype|floating.point'}
      - {name: diffrax-times, message: '^(?!.*adjoint).*(\b(ts|t0|t1|dt0)\b|times - 1)'}
      - name: diffrax-compatibility
        path: 'adjoint|integrate|term\.py|event|milstein|srk|step_size_controller|solver/base'
        class: '^(?!Assertion)'
        message: '^(?!.*(max_steps=None|non-negative|pass both))'
      - {name: pytree-structure-mismatch, path: 'omega', message: 'must match'}

  - package: jaxtyping
    repo: patrick-kidger/jaxtyping
    names: {}
    name: jaxtyping
    licence: MIT
    releases:
      - {version: 0.2.7, sha256: bcd9f1f6a5424e53f821690e03b3f01ce29c17d6e431b5ceb5b470873b62e38b}
      - {version: 0.2.20, sha256: 7038e71cc9352b67a8673d1fc39b6c7e95a326623a1fd43ee7c56faf20866ab9}
      - {version: 0.2.28, sha256: 4a54eb964087cd46463d9a86c805b4e4f5c20cce5f22049d6f35a26d9f105bd3}
      - {version: 0.2.36, sha256: b19bcbd4009df8734602203402483a4066ad2eb3382904432e370588e9c9707d}
      - {version: 0.3.2, sha256: 6a020fd276226ddb5ac4f5725323843dd65e3c7e85c64fd62431e5f738c74e04}
      - {version: 0.3.11, sha256: 8a4bedc4e3f963fa82df41bd13c7ebc2bad925601eb48614c65798f21329d4e3}
    verify:
      releases: [0.3.11]
      stacks: *stacks
      preload: [jax, beartype]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy}
    tags:
      - {name: annotations, path: 'array_types|pytree_type|_storage|jaxtyping/__init__'}
      - {name: type-checking, path: 'decorator|typeguard|import_hook|pytest_plugin|ipython'}
      - {name: config, path: 'config'}
    backgrounds:
      - {name: deprecated-api, class: 'DeprecationWarning|FutureWarning'}
      - {name: invalid-configuration, path: 'config'}
      - {name: shape-annotations, path: 'array_types|pytree_type|_storage'}
      - {name: runtime-type-check, path: 'decorator|typeguard|import_hook|pytest_plugin|ipython'}

  - package: lineax
    repo: patrick-kidger/lineax
    names: {}
    name: Lineax
    licence: Apache-2.0
    signs: [lx]
    checks: {error_if: EquinoxRuntimeError}
    releases:
      - {version: 0.0.1, sha256: 5aef28e69bff50e42a28ba97f6e533f226b61357ab528e23b69eeaa27ce47100}
      - {version: 0.0.5, sha256: 601bcd121b32707642a6bae65188d5925ff6f2c3c46a99954592a6e8be82ac63}
      - {version: 0.0.8, sha256: 1bd21d6c41afda233769d1c1096329ee75181825c9136be65c92b41f6daa1ddb}
      - {version: 0.1.1, sha256: 2e399f1674773ab2ba54d76175a618977a554f47abd0a345198d53d92c07beb2}
    verify:
      releases: [0.1.1]
      stacks: &solvers
        - [jax==0.12.1, jaxlib==0.12.1, equinox==0.13.8, optax==0.2.9, lineax==0.1.1, optimistix==0.1.0,
           diffrax==0.7.2, blackjax==1.7.1, jaxopt==0.8.5, distrax==0.1.9, grain==0.2.19]
      preload: [jax, equinox]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, lx: lineax}
    tags:
      - {name: solvers, path: 'solve|solution'}
      - {name: linalg, path: 'operator|_misc|_norm|_tags'}
      - {name: deprecations, message: 'deprecat'}
    backgrounds:
      - {name: solver-failed, path: '_solution'}
      - {name: pytree-structure-mismatch, message: 'structures? (do not match|that matches)|same structure|consistent `\w+_structure|are not consistent|match out_structure'}
      - {name: invalid-option, message: '`jac`'}

  - package: optimistix
    repo: patrick-kidger/optimistix
    names: {}
    name: Optimistix
    licence: Apache-2.0
    signs: [optx]
    checks: {error_if: EquinoxRuntimeError}
    releases:
      - {version: 0.0.5, sha256: 8d8378898ba9039f0e47fc8b789029b249b3bc3d1ed4b23929661d8d940ff08c}
      - {version: 0.0.9, sha256: d47d47ef520a4c4e37ff050c89793401cb7142009ef917a986bdc55f9d5db2aa}
      - {version: 0.0.11, sha256: acb4fb23b598db03e376900fcb61aee8dd511de41411e849661c0ffe9e4cd1c6}
      - {version: 0.1.0, sha256: c8edda7bf7fe48839c93fcd72bce750c950ed9f7033158303150b7ab395add81}
    verify:
      releases: [0.1.0]
      stacks: *solvers
      preload: [jax, equinox]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, optx: optimistix}
    tags:
      - {name: solvers, path: 'optimistix/'}
      - {name: autodiff, path: '_ad\.py|adjoint'}
    backgrounds:
      - {name: solver-failed, path: '_solution'}
      - {name: conflicting-arguments, message: '^Cannot use|cannot be used with'}
      - {name: invalid-option, message: 'are valid\.|may only be True'}
      - {name: shape-mismatch, message: 'valid simplex|scalar output'}

  - package: blackjax
    repo: blackjax-devs/blackjax
    names: {}
    name: BlackJAX
    licence: Apache-2.0
    tag: "{version}"
    releases:
      - {version: 0.9.6, sha256: d1c20dd15a63944a7b5c835bac4900aadf8630bedb0d7e51ab7fc63255eb0dd7}
      - {version: 1.0.0, sha256: 0b0f811bdbfd9ef31446852f95bd1a4b196262db92d3323649d1b25a2855bfee}
      - {version: 1.2.5, sha256: b46c31857ee9ff47027aa915c2c8d7eca3fec757f5054c6979ae0f2ee83cc773}
      - {version: 1.7.1, sha256: be2c7f982f4ab3afef2dd5f075dae271023fdec3d9c5d8b599ba7f2f281524fa}
    verify:
      releases: [1.7.1]
      stacks: *solvers
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy}
    tags:
      - {name: variational-inference, path: '/vi/|optimizers'}
      - {name: inference-tools, path: 'diagnostics|util|progress|eca'}
      - {name: mcmc, path: 'mcmc|adaptation|smc|kernels|/ns/|base'}
      - {name: deprecations, message: 'deprecat'}
    backgrounds:
      - {name: conflicting-arguments, message: '=\S+ requires \w+=|^Specify either|coupling'}
      - {name: value-out-of-range, message: 'must be (finite|orthonormal|exactly symmetric)'}
      - {name: unsupported-feature, message: '^Only \w+ mode'}

  - package: distrax
    repo: google-deepmind/distrax
    names: {}
    name: Distrax
    licence: Apache-2.0
    releases:
      - {version: 0.1.2, sha256: 0f56710372bbca799ae42524dc68b064996a16889c4915011e501b6e9a9d3590}
      - {version: 0.1.5, sha256: 5020f4b53a9a480d019c12e44292fbacb7de857cce478bc594dacf29519c61b7}
      - {version: 0.1.9, sha256: 11c93bd4dd913803f2539847cf3a688804fae5f9da224dc44e340846753f75f4}
    verify:
      releases: [0.1.9]
      stacks: *solvers
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy}
    shared:
      - "`{name}` must have at least {n_dims} dimensions."
      - "`{name}` must have at least {n} dimensions, got {x.ndim}."
    tags:
      - {name: distributions, path: 'distributions|utils'}
      - {name: bijectors, path: 'bijectors'}
    backgrounds:
      - {name: wrong-rank, message: 'event_ndims|more event dimensions|batch dimensions'}
      - {name: shape-mismatch, message: 'event_shape|number of categories|num_categories'}

  - package: jaxopt
    repo: google/jaxopt
    names: {}
    name: JAXopt
    licence: Apache-2.0
    tag: jaxopt-v{version}
    exclude: ["*/test_util*"]
    releases:
      - {version: 0.5.5, sha256: bf0265913f6ee55c7216f12dffeabd38a6f43fd186035a050863d0996b0506fe}
      - {version: 0.8.5, sha256: ff221d1a86908ec759eb1e219ee1d12bf208a70707e961bf7401076fe7cf4d5e}
    verify:
      releases: [0.8.5]
      stacks: *solvers
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy}
    tags:
      - {name: solvers, path: 'jaxopt/'}
      - {name: autodiff, path: 'implicit_diff'}
    backgrounds:
      - {name: solver-failed, message: 'infeasible|^The problem is'}
      - {name: value-out-of-range, message: 'open interval|should satisfy|greater or equal'}
      - {name: invalid-option, message: 'linesearch'}

  - package: mujoco-mjx
    repo: google-deepmind/mujoco
    names: {entry: mujoco.mjx}
    name: MJX
    licence: Apache-2.0
    tag: "{version}"
    root: mjx
    modules: [mujoco]
    companions: [mujoco]
    signs: [mjx]
    exclude: ["*/third_party/*", "*/codegen/*", "*/integration_test/*", "*/test_util*"]
    releases:
      - {version: 3.1.1, sha256: ebb15c66c5e4cfd71b8baf02067b81205a9e2e68e65f8fb0276bdde9cb7d509c}
      - {version: 3.2.7, sha256: cfb602577c869a081fc3e0777c672feeae2383d0446e2afa103f486bfdee9aba}
      - {version: 3.3.7, sha256: e56a7e979f4c23edabd7a422f9927968b5b7ef6382a07face9bdfc42006e8bb8}
      - {version: 3.8.0, sha256: a123dd0c97654d3d98baaf032fcfee43b84a907227590bae58035154df86ab0b}
      - {version: 4.2.0, sha256: faae23af5ef0e0e89eb61c880ee3ef5cf4b9583ed1420bccd91854b1c56b7a2a}
    verify:
      releases: [4.2.0]
      stacks: &physics
        - [jax==0.9.2, jaxlib==0.9.2, brax==0.14.2, mujoco==3.8.0, mujoco-mjx==3.8.0]
        - [jax==0.12.1, jaxlib==0.12.1, mujoco==4.2.0, mujoco-mjx==4.2.0]
      preload: [jax, mujoco.mjx]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy, mjx: mujoco.mjx}
    tags:
      - {name: simulation, path: 'mujoco/'}
    backgrounds:
      - {name: unsupported-feature, message: 'requires .*JAX (backend|MJX) implementation'}
      - {name: physics-model, message: 'Mesh has|Collision function|^Ignoring \w+ flag'}

  - package: brax
    repo: google/brax
    # Its trainers need `jax.device_put_replicated`. Trials show that only for the releases that uv can install.
    names: {capsBefore: {0.12.4: [jax<0.10]}}
    name: Brax
    licence: Apache-2.0
    releases:
      - {version: 0.0.16, sha256: 601e1aebcc983ea0f8b5dae5d3344ea5c41e3bd93c381f9d047a38e07f246a2c}
      - {version: 0.9.4, sha256: 2742f34cda9df2f6f71476daac76e8872dae6c8f6a6d8219620fe6f0834f7307}
      - {version: 0.10.5, sha256: 304fe6e5e266e42a18f197f2b7b6a9bb03a87bd97928e385c51c874b56f95866}
      - {version: 0.12.1, sha256: fb38e9d4b1efdb0dc4f261f1f405dff4c7bd96becb6fb82d114bdecd0f235af0}
      - {version: 0.14.2, sha256: d33b7b222ba5d85fd0fc4d4c59aa46feb978684107ad3f79de6bfef97ab06693}
    verify:
      releases: [0.14.2]
      stacks: *physics
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy}
    shared:
      - "Unsupported geom {geom.type}."
    tags:
      - {name: training, path: 'training'}
      - {name: simulation, path: '^(?!.*training)'}
    backgrounds:
      - {name: physics-model, path: 'mjcf|urdf|physics/(base|joints|actuators)|mesh'}

  - package: grain
    repo: google/grain
    names: {entry: [grain, grain.python]}
    name: Grain
    licence: Apache-2.0
    exclude: ["*/testing/*", "*/testing_util*"]
    boilerplate:
      - For simplicity, Grain has removed its internal frames from the traceback of the following exception.
      - Set --grain_py_traceback_filtering=off to include these.
      - The stack trace below excludes Grain-internal frames.
    releases:
      - {version: 0.2.7, sha256: 327dbdd304843c805f8b6bb3917505c035efcb7d7a5e7280f9a903e273d8a592}
      - {version: 0.2.12, sha256: 5fd924868324a4f5e2506a23f4c8890384fa0833ab1e6094973485de62d58dfe}
      - {version: 0.2.19, sha256: febb51a2a0401e832c74d2765c2ae541893e61df809d13f92af77314deae7074}
    verify:
      releases: [0.2.19]
      stacks: *solvers
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}
      aliases: {jnp: jax.numpy}
    shared:
      - "n must be an integer"
    tags:
      - {name: data-loading, path: 'grain/'}
      - {name: checkpoints, path: 'checkpoint'}
    backgrounds:
      - {name: conflicting-arguments, message: 'bos_'}
      - {name: data-pipeline, path: 'dataset/|grain_pool|data_loader|operations', class: '^(?!Type|Import|ModuleNot|NotImpl|Deprec)'}

  # These have guides for their commonest errors, and no harvest.
  - package: gymnax
    repo: RobertTLange/gymnax
    harvest: false
    names: {}
    name: Gymnax
    verify:
      releases: [1.1.0]
      # Gymnax requires a JAX below 0.12.
      stacks: &applications
        - [jax==0.11.2, jaxlib==0.11.2, flax==0.12.12, gymnax==1.1.0, netket==3.23.0, keras==3.16.0]
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}

  - package: netket
    repo: netket/netket
    harvest: false
    names: {since: "3.10"}
    name: NetKet
    signs: [nk]
    verify:
      releases: [3.23.0]
      stacks: *applications
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu}

  # These also serve other frameworks, so a release of JAX beside them is no clash by itself.
  - package: tensorflow-probability
    repo: tensorflow/probability
    harvest: false
    name: TensorFlow Probability
    signs: [tfp, tfd]
    verify:
      releases: [0.25.0]
      # JAX 0.6.2 is the last that TensorFlow Probability 0.25 imports on.
      stacks: &older
        - [jax==0.6.2, jaxlib==0.6.2, flax==0.11.2, tensorflow-probability==0.25.0, transformers==4.57.6]
      preload: [jax, tensorflow_probability.substrates.jax.bijectors, tensorflow_probability.substrates.jax.distributions]
      environment: {JAX_PLATFORMS: cpu}

  - package: keras
    repo: keras-team/keras
    harvest: false
    name: Keras
    verify:
      releases: [3.16.0]
      stacks: *applications
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu, KERAS_BACKEND: jax}

  - package: transformers
    repo: huggingface/transformers
    harvest: false
    name: Transformers
    verify:
      releases: [4.57.6]
      stacks: *older
      preload: [jax]
      environment: {JAX_PLATFORMS: cpu, HF_HUB_OFFLINE: "1"}
