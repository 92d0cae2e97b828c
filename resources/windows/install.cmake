# Sheen's own files. `package` adds the libraries and fonts.
install(TARGETS sheen sheen-editor DESTINATION .)
install(FILES README.md LICENSE DESTINATION .)
install(DIRECTORY docs DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME sheen.txt)
install(FILES presets/LICENSE DESTINATION licences RENAME sheen-presets.txt)
install(FILES resources/include/LICENSE DESTINATION licences RENAME sheen-include-library.txt)
install(FILES resources/shaders/LICENSE DESTINATION licences RENAME sheen-built-in-shaders.txt)
