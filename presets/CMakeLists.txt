sheen_add_embedded_files(sheen_presets /presets LICENSE *.shader *.cginc *.sheenmat *.json *.png)
