id: haiku-module-name-loses-leading-zeros
repo: google-deepmind/dm-haiku
slug: haiku-module-name-loses-leading-zeros
writtenBy: model
title: A Haiku module named block_01 is renamed to block_1
package: dm-haiku
since: 0.0.1
fixedIn: 0.0.7
documentation: >-
  Haiku read the digits at the end of a module's name as a number, so `name="block_01"` became `block_1`. Its
  parameters were stored under that other name.
workaround: >-
  Leave out the underscore before the digits, as in `block01`.
references:
  - https://github.com/google-deepmind/dm-haiku/commit/7632affafadd6b126f4874496e29c680e9c3f272
tags: [modules]
backgroundTag: known-bug
