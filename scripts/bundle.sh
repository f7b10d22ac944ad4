# What goes with the game wherever it is handed on, into the folder $bundle. Sourced, not run.

FONT=NotoSansEthiopic-Regular.ttf

# The values of a key in the JSON on standard input.
json_value() {
    grep -o "\"$1\":\"[^\"]*\"" | cut -d '"' -f 4
}

# Copies the Ethiopic font, which may not travel without its licence.
add_font() {
    font=${ETHIOPIC_FONT_FILE:-$(find /usr/share/fonts -name $FONT 2>/dev/null | head -n 1)}
    licence=${ETHIOPIC_FONT_LICENCE:-/usr/share/doc/$ETHIOPIC_FONT/copyright}
    [ -f "$font" ] || fail "$FONT is not installed; set ETHIOPIC_FONT_FILE to an Ethiopic font"
    [ -f "$licence" ] || fail "the font's licence is not at $licence; set ETHIOPIC_FONT_LICENCE"
    mkdir -p "$bundle/fonts"
    cp "$font" "$bundle/fonts/"
    cp "$licence" "$bundle/fonts/LICENSE.txt"
}

# Lists every crate that is linked for this target, and copies the licence files that come with its source.
add_licences() {
    list=$bundle/licences/README.txt
    mkdir -p "$bundle/licences"
    cp LICENSE-APACHE LICENSE-MIT "$bundle/"
    cat >"$list" <<'END'
Lamlameta is linked with Rust's standard library (MIT OR Apache-2.0) and the crates below.
Each crate's own licence files, where it publishes any, are in the folder of its name.
The MIT and Apache-2.0 texts are also in the folder above this one.

END
    manifests=$(cargo metadata --locked --format-version 1 --filter-platform "$1" | json_value manifest_path)
    crates=$(cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p}|{l}|{r}')
    # The build script takes a font from one of its own dependencies.
    for_build=$(cargo tree --locked --target "$1" --edges build --depth 1 --prefix none --format '{p}|{l}|{r}' | sed 1d)
    printf '%s\n' "$crates" "$for_build" | sed '1d; s/ (\*)$//' | sort -u | while IFS='|' read -r crate terms home; do
        folder=$(echo "$crate" | sed 's/ v/-/')
        manifest=$(printf '%s\n' "$manifests" | grep -F "/$folder/Cargo.toml") ||
            fail "cargo has no source for $crate"
        echo "$crate: $terms  $home" >>"$list"
        (cd "$(dirname "$manifest")" && find . -maxdepth 3 -type f ! -name '*.rs' \( \
            -ipath '*licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' \
            -o -iname 'notice*' -o -iname 'ofl*' -o -path './fonts/*.txt' \)) |
            while read -r file; do
                mkdir -p "$(dirname "$bundle/licences/$folder/$file")"
                cp "$(dirname "$manifest")/$file" "$bundle/licences/$folder/$file"
            done
    done
}
