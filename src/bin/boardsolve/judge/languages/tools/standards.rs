//! The standards of C++ that a right file may need, and that this machine's compiler may lack.

/// A standard's name, and a program that builds only if the compiler has it. The flag alone does
/// not tell, because an old compiler may accept that without the features, as GCC 5 and 6 do.
pub type Standard = (&'static str, &'static str);

const CPP_17: Standard = ("C++17", "static_assert(__cplusplus >= 201703, \"\"); int main() {}");
/// GCC has both headers since version 14. Clang's own library has only the first.
const CPP_23: Standard = ("C++23", "#include <print>\n#include <generator>\nint main() {}");

/// `views` is left out because it may have an alias, and `print(` is often the file's own function.
const FEATURES_OF_CPP_23: &str = r#"("{, "{}, println(", format(", this auto, ::zip, ::enumerate,
    ::to<, ::cartesian_product, ::pairwise, ::adjacent<, ::chunk, ::slide, ::stride, ::repeat,
    ::join_with, ::fold_, ::contains(, ranges::iota("#;

/// Most machines lack C++23, and a plain typo must still get CE there. Errors also quote the
/// compiler's own headers, so a feature counts only if the source has it too.
pub fn that_may_explain(errors: &str, source: &str) -> &'static [Standard] {
    let mut features = FEATURES_OF_CPP_23.split(',').map(str::trim);
    let quotes_a_feature = features.any(|word| errors.contains(word) && source.contains(word));
    if quotes_a_feature { &[CPP_17, CPP_23] } else { &[CPP_17] }
}
