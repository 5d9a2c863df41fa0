//! Each macro takes a list of public items, and compiles only while they have those types.

macro_rules! traits {
    ($($owner:ty { $($bound:path),* $(,)? })*) => {$(
        const _: () = {
            fn has<T: Send + Sync + Unpin $(+ $bound)*>() {}
            fn check<'a>() {
                has::<$owner>();
            }
        };
    )*};
}

macro_rules! fields {
    ($($owner:ty { $($field:tt: $kind:ty),* $(,)? })*) => {$(
        const _: () = {
            fn check<'a>(it: $owner) {
                $(let _: $kind = it.$field;)*
            }
        };
    )*};
}

macro_rules! variants {
    ($($owner:ident { $($variant:ident $({ $($field:tt: $kind:ty),* $(,)? })?),* $(,)? })*) => {$(
        const _: () = {
            fn check(it: &$owner) {$(
                let _ = matches!(it, $owner::$variant { .. });
                $($(if let $owner::$variant { $field: field, .. } = it {
                    let _: &$kind = field;
                })*)?
            )*}
        };
    )*};
}

macro_rules! constants {
    ($($owner:ident { $($name:ident: $kind:ty),* $(,)? })*) => {
        $($(const _: $kind = $owner::$name;)*)*
    };
}

macro_rules! functions {
    ($($owner:ident { $($name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)* })*) => {$(
        const _: () = {$(
            fn $name<'a>($($argument: $kind),*) $(-> $result)? {
                $owner::$name($($argument),*)
            }
        )*};
    )*};
}
