//! Keeps the page's types equal to the Rust types that the routes send and take.
//!
//! After changing one, run `HAKEM_UPDATE_TYPES=1 cargo test -p hakem-app typescript`.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str =
    "// Generated from the Rust types by crates/app/src/typescript.rs. Do not edit.\n";

/// The declarations of one part of the page, by name.
#[derive(Default)]
pub struct Types {
    seen: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
}

impl Types {
    /// Adds a type and every type that it mentions.
    pub fn with<T: TS + 'static>(mut self) -> Self {
        self.visit::<T>();
        self
    }

    /// Asserts that `web/src/<part>/types.gen.ts` declares exactly these types.
    #[track_caller]
    pub fn assert_fresh(self, part: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("../../web/src/{part}/types.gen.ts"));
        let fresh = self.declarations.values().fold(HEADER.to_owned(), |file, next| file + next);
        if fs::read_to_string(&path).is_ok_and(|committed| committed == fresh) {
            return;
        }
        assert!(
            env::var_os("HAKEM_UPDATE_TYPES").is_some(),
            "{} is stale; run this test with HAKEM_UPDATE_TYPES=1",
            path.display()
        );
        fs::write(path, fresh).unwrap();
    }
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() || !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // `JSON.parse` gives a number for every integer, never a bigint.
        let config = Config::new().with_large_int("number");
        let name = T::ident(&config);
        let text = format!("\n{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
        let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        let first = self.declarations.entry(name.clone()).or_insert_with(|| text.clone());
        assert_eq!(*first, text, "two types are called {name}; give one #[ts(rename)]");
        T::visit_dependencies(self);
    }
}

#[test]
fn the_shell_has_fresh_types() {
    Types::default()
        .with::<crate::Failure>()
        .with::<hakem_grade::Stamp>()
        .with::<hakem_grade::Label>()
        .with::<hakem_grade::Trend>()
        .assert_fresh("shell");
}
