id: equinox-field-metadata-drops-static
repo: patrick-kidger/equinox
slug: equinox-field-metadata-drops-static
writtenBy: model
title: "eqx.field ignores static and converter when metadata is given"
package: equinox
since: 0.10.6
fixedIn: 0.11.0
documentation: >-
  `eqx.field` lost `static=True` and `converter` when `metadata` was passed too, so a static field became an ordinary
  leaf.
workaround: >-
  For a static field, add `"static": True` to the metadata and pass it to `dataclasses.field`. Convert values yourself
  in `__init__`.
references:
  - https://github.com/patrick-kidger/equinox/issues/522
tags: [modules]
backgroundTag: known-bug
