id: "25032ff39355"
repo: jax-ml/jax
slug: unsupported-kind-of-index
writtenBy: model
errorMessage: "only integers, slices (`:`), ellipsis (`...`), newaxis (`None`) and integer or boolean arrays are valid indices. Got {index}"
wordings:
  - "Indexing mode not yet supported. Got unsupported indexer at position {position}: {index}"
  - "Indexing mode not yet supported. Open a feature request!\n{index}"
errorClass: IndexError
documentation: >-
  An array was indexed with an object that JAX does not recognise as an integer, a slice or an
  array. It is printed at the end of the message. Despite the older wording, this is rarely a
  missing feature.
triggerScenarios: >-
  A set, a dict view, a generator or a `map` object as the index. A pandas or PyTorch object holding
  the positions. A member of a plain `Enum`.
solutions:
  - cause: The index is a set, a pandas object or another container that is not an array.
    fix: >-
      Turn the positions into an array, such as `jnp.array(sorted(ids))` for a set or
      `np.asarray(series)` for pandas. If they are names or categories, get integer codes first with
      `pd.factorize`, once for all your data.
    sign: The message shows a container as the index.
    when:
      text: ['Got {', Series, 'dtype:', StringArray, Categorical, Index(, dict_keys, dict_values]
    example: |
      import jax.numpy as jnp

      scores = jnp.array([10, 20, 30, 40])
      visited = {2, 0}

      # before
      seen = scores[visited]

      # after
      seen = scores[jnp.array(sorted(visited))]
      assert seen.tolist() == [10, 30]
  - cause: The index is a member of an enumeration.
    fix: >-
      For an enumeration, number the members from 0 and index with `member.value`, or derive it from
      `enum.IntEnum`. `enum.auto()` starts at 1, and JAX reads the last element for an index past
      the end, without an error.
    only: {text: <}
tags: [indexing]
backgroundTag: invalid-index
