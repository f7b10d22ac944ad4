//! The program's own source, parsed: what each file imports, defines and writes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{FnArg, GenericArgument, PathArguments, Type, UseTree};

/// Such as `["app", "ui", "hud"]`. The crate's root is empty.
pub type Module = Vec<String>;

pub struct Sources(pub BTreeMap<Module, Source>);

#[derive(Default)]
pub struct Source {
    pub text: String,
    /// Every path in an import or in the code, as it is written.
    pub paths: Vec<Vec<String>>,
    /// What each imported name stands for.
    imports: BTreeMap<String, Vec<String>>,
    pub resources: Vec<String>,
    pub messages: Vec<String>,
    /// The types that it takes for writing.
    pub writes: BTreeSet<String>,
    /// The fields through which it lets other files write a resource.
    pub leaks: Vec<String>,
    /// The functions that take a tuple of system parameters.
    pub tuples: Vec<String>,
}

impl Sources {
    pub fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut folders = vec![root.clone()];
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
                if path.is_dir() {
                    folders.push(path);
                } else if path.extension().is_some_and(|it| it == "rs") {
                    let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
                    sources.append(name, &fs::read_to_string(&path).unwrap());
                }
            }
        }
        sources
    }

    /// Adds text to a file, such as `app/rules/mod.rs`.
    pub fn append(&mut self, file: &str, text: &str) {
        let parts = file.trim_end_matches(".rs").split(['/', '\\']);
        let module = parts.filter(|part| !["mod", "lib"].contains(part));
        let source = self.0.entry(module.map(str::to_owned).collect());
        let source = source.or_default();
        source.text.push_str(text);
        source.visit_file(&syn::parse_file(text).unwrap());
    }

    /// The module of ours that defines what a path in `from` names, through any re-exports.
    pub fn definer(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 => return None,
                _ => {
                    let import = self.0[&module].imports.get(name);
                    let origin = import.and_then(|import| self.definer(&module, import));
                    return origin.or(Some(module));
                }
            }
        }
        Some(module)
    }
}

impl Source {
    fn add_imports(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (path, name) = match tree {
            UseTree::Path(path) => return self.add_imports(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|it| self.add_imports(prefix, it));
            }
            UseTree::Name(name) => (with(&name.ident), name.ident.to_string()),
            UseTree::Rename(name) => (with(&name.ident), name.rename.to_string()),
            UseTree::Glob(_) => (prefix.to_vec(), String::new()),
        };
        self.paths.push(path.clone());
        self.imports.insert(name, path);
    }

    fn add_type(&mut self, name: &syn::Ident, attributes: &[syn::Attribute]) {
        let lists = attributes
            .iter()
            .filter_map(|it| it.meta.require_list().ok());
        let derived: String = lists.map(|list| format!("{} ", list.tokens)).collect();
        for word in derived.split(|c: char| !c.is_alphanumeric()) {
            match word {
                "Resource" => self.resources.push(name.to_string()),
                "Message" => self.messages.push(name.to_string()),
                _ => {}
            }
        }
    }

    fn add_write(&mut self, arguments: &syn::AngleBracketedGenericArguments) {
        for argument in &arguments.args {
            if let GenericArgument::Type(written) = argument {
                self.writes.insert(name_of(written));
            }
        }
    }
}

fn name_of(of: &Type) -> String {
    match of {
        Type::Path(path) => path.path.segments.last().unwrap().ident.to_string(),
        _ => String::new(),
    }
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        // Unit tests are no part of the program.
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_imports(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            let names = path.segments.iter().map(|it| it.ident.to_string());
            self.paths.push(names.collect());
        }
        for segment in &path.segments {
            if let PathArguments::AngleBracketed(arguments) = &segment.arguments
                && (segment.ident == "ResMut" || segment.ident == "Mut")
            {
                self.add_write(arguments);
            }
        }
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        match (call.method.to_string().as_str(), &call.turbofish) {
            ("resource_mut" | "get_resource_mut", Some(arguments)) => self.add_write(arguments),
            ("set_state", _) => _ = self.writes.insert("NextState".to_owned()),
            _ => {}
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        self.add_type(&item.ident, &item.attrs);
        let is_leak = |field: &syn::Field| {
            !matches!(field.vis, syn::Visibility::Inherited) && name_of(&field.ty) == "ResMut"
        };
        if item.fields.iter().any(is_leak) {
            self.leaks.push(item.ident.to_string());
        }
        visit::visit_item_struct(self, item);
    }

    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        self.add_type(&item.ident, &item.attrs);
        visit::visit_item_enum(self, item);
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        // The parser leaves an attribute's arguments as tokens, and a derive may name a crate there.
        let text = list.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        let paths = words.filter(|word| word.starts_with("bevy") && word.contains("::"));
        (self.paths).extend(paths.map(|path| path.split("::").map(String::from).collect()));
        visit::visit_meta_list(self, list);
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if matches!(&item.trait_, Some((_, path, _)) if path.is_ident("Resource")) {
            self.resources.push(name_of(&item.self_ty));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        let is_parameter = |of: &Type| ["Res", "ResMut", "Query"].contains(&&*name_of(of));
        for input in &signature.inputs {
            if let FnArg::Typed(input) = input
                && let Type::Tuple(tuple) = &*input.ty
                && tuple.elems.iter().any(is_parameter)
            {
                self.tuples.push(signature.ident.to_string());
            }
        }
        visit::visit_signature(self, signature);
    }
}
