//! Files and `namespace` blocks: what may stand where.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::content::{Content, Definition, Object};
use super::errors::{defined_twice, error, unknown};
use super::{Block, Contents, EVERY_NAMESPACE, Evaluator, Value};
use crate::diagnostic::Label;
use crate::policy::{Leaf, Origin, PolicyKind};
use crate::syntax::{Kind, Node};
use crate::test_block::TestBlock;
use crate::{Code, Severity, Span};

impl<'db> Evaluator<'db> {
    pub(super) fn file(&mut self, root: Node<'db>) -> Contents {
        let (mut contents, mut loose) = (Contents::default(), Content::default());
        self.silenced_in_file = self.silenced(root);
        for item in root.entries() {
            match item.kind() {
                Kind::namespace => self.namespace(item, &mut contents),
                Kind::pool => contents.pools.extend(self.pool(item)),
                Kind::use_item => {
                    item.all(Kind::binding).for_each(|it| self.check_variable_name(it))
                }
                Kind::profile => {}
                _ => self.item(item, &mut loose),
            }
        }
        if loose != Content::default() {
            let first = loose.objects.iter().chain(&loose.overrides).next();
            let span = first.map_or(root.syntax().span(0..0), |it| {
                it.via.last().map_or(it.span, |via| via.place)
            });
            self.add(
                &mut contents,
                &[(self.program.default_namespace(self.db).clone(), span)],
                loose,
            );
        }
        contents.tests.sort_by_key(|it| it.span);
        contents
    }

    fn namespace(&mut self, node: Node<'db>, contents: &mut Contents) {
        let names = match (node.child(Kind::star), node.child(Kind::names)) {
            (Some(star), _) => vec![(SmolStr::new_static(EVERY_NAMESPACE), star.span())],
            (_, Some(names)) => self.namespace_names(names),
            _ => Vec::new(),
        };
        let (mut content, steps_before) = (Content::default(), self.steps);
        self.is_shared = names.len() != 1 || node.has(Kind::star);
        self.body(node, &mut content);
        self.is_shared = false;
        content.silenced.extend(self.silenced(node));

        if node.has(Kind::star) {
            self.keep_what_holds_everywhere(&mut content);
        }
        let size = self.steps - steps_before + node.block().map_or(0, |it| it.descendants().len());
        if self.charge(size.saturating_mul(names.len().saturating_sub(1)), node.span()).is_some() {
            self.add(contents, &names, content);
        }
    }

    fn add(&mut self, contents: &mut Contents, names: &[(SmolStr, Span)], mut content: Content) {
        if self.is_exhausted {
            return;
        }
        let tests = std::mem::take(&mut content.tests);
        let content = Arc::new(content);
        for (name, span) in names {
            let block = Block { span: *span, content: content.clone() };
            contents.blocks.entry(name.clone()).or_default().push(block);
            contents
                .tests
                .extend(tests.iter().map(|it| TestBlock { namespace: name.clone(), ..it.clone() }));
        }
    }

    pub(super) fn namespace_names(&mut self, names: Node<'db>) -> Vec<(SmolStr, Span)> {
        let (mut found, mut seen) = (Vec::new(), FxHashMap::default());
        for node in names.all(Kind::name) {
            let Some(name) = self.name(node) else { continue };
            if let Some(Some(Value::List(_))) = self.frame.get(node.text()) {
                let message = format!("`{name}` is a list, and namespaces are named one by one");
                let help = format!("write `a, b`; or, for a namespace of this name, `\"{name}\"`");
                self.error(error(Code::Misplaced, node.span(), message).with_help(help));
            } else if !is_namespace_name(&name) {
                let problem = error(
                    Code::InvalidValue,
                    node.span(),
                    format!("`{name:.80}` cannot name a namespace"),
                );
                self.error(problem.with_note(
                    "Kubernetes takes at most 63 of `a-z`, `0-9` and `-`, with no `-` at either end",
                ));
            } else if let Some(first) = seen.insert(name.clone(), node.span()) {
                self.error(defined_twice(&format!("the namespace `{name}`"), node.span(), first));
            } else {
                found.push((name, node.span()));
            }
        }
        found
    }

    /// The inside of a namespace or a profile.
    pub(super) fn body(&mut self, holder: Node<'db>, content: &mut Content) {
        self.bind_lets(holder);
        for item in holder.entries() {
            self.item(item, content);
        }
        self.frame.locals.pop();
    }

    fn item(&mut self, item: Node<'db>, content: &mut Content) {
        match item.kind() {
            Kind::limits | Kind::quota | Kind::budget => {
                content.objects.extend(self.native(item, false))
            }
            Kind::override_item => {
                content
                    .overrides
                    .extend(item.children().last().and_then(|it| self.native(it, true)));
            }
            Kind::apply => {
                self.apply(item, content);
            }
            Kind::rule => content.objects.extend(self.rule(item)),
            Kind::sidecar => content.objects.extend(self.sidecar(item)),
            Kind::workload => content.objects.extend(self.workload(item)),
            Kind::test => content.tests.extend(self.test(item)),
            Kind::metadata => {
                let settings = self.metadata(item, false).into_iter();
                let origin = |place| Origin { place, via: self.via.to_vec(), silenced: Vec::new() };
                content.metadata.extend(settings.map(|(setting, place)| (setting, origin(place))));
            }
            Kind::namespace | Kind::profile | Kind::pool | Kind::use_item => {
                let keyword = item.first().unwrap_or(item);
                let message =
                    format!("`{}` stands at the top of a file, outside any block", keyword.text());
                self.error(error(Code::Misplaced, keyword.span(), message));
            }
            _ => {}
        }
    }

    fn keep_what_holds_everywhere(&mut self, content: &mut Content) {
        let natives =
            content.objects.extract_if(.., |it| matches!(it.definition, Definition::Native(_)));
        let objects =
            natives.chain(content.overrides.drain(..)).map(|it| (it.span, it.via.to_vec()));
        let metadata =
            content.metadata.drain(..).map(|(_, origin)| (origin.place.span(), origin.via));
        let tests = content.tests.drain(..).map(|it| (it.span, Vec::<Label>::new()));
        for (span, via) in objects.chain(metadata).chain(tests) {
            let mut problem = error(Code::Misplaced, span, "`namespace *` holds only rules and assumptions")
                .with_help("Kubernetes has no object for all namespaces: name them, or apply a profile in each");
            problem.labels.extend(via);
            self.error(problem);
        }
    }

    /// An object of the current block, with the warnings that `node` silences for all of it.
    pub(super) fn object(
        &mut self,
        node: Node<'db>,
        kind: PolicyKind,
        definition: impl FnOnce(&SmolStr) -> Option<Definition>,
    ) -> Option<Object> {
        let silenced = self.silenced(node).into_iter().chain(self.silenced_in_file.clone());
        let silenced = silenced.map(|code| (Leaf::Name, code)).collect();
        let (name, span) = self.object_name(node)?;
        Some(Object {
            kind,
            definition: definition(&name)?,
            name,
            span,
            via: self.via.clone(),
            silenced,
        })
    }

    /// The codes of the `silence` entries in a node's block.
    pub(super) fn silenced(&mut self, holder: Node<'db>) -> Vec<Code> {
        holder
            .entries()
            .filter(|it| it.kind() == Kind::silence)
            .filter_map(|it| self.silence(it))
            .collect()
    }

    fn silence(&mut self, entry: Node<'db>) -> Option<Code> {
        let (name, reason) = (entry.child(Kind::code_name)?, entry.child(Kind::string)?);
        if self.word(reason).is_some_and(|it| it.trim().is_empty()) {
            self.error(error(Code::Incomplete, reason.span(), "a silenced warning needs a reason"));
        }
        match Code::from_name(name.text()) {
            Some(code) if can_be_silenced(code) => Some(code),
            Some(code) => self.fail(error(
                Code::InvalidValue,
                name.span(),
                format!("`{code}` is an error, and cannot be silenced"),
            )),
            None => {
                let known =
                    Code::ALL.iter().filter(|it| can_be_silenced(**it)).map(|it| it.as_str());
                self.fail(unknown("warning", name.text(), name.span(), known))
            }
        }
    }
}

pub(crate) fn can_be_silenced(code: Code) -> bool {
    // A stuck rollout is only a warning when it is the next one.
    code.severity() != Severity::Error || code == Code::RolloutStuck
}

fn is_namespace_name(name: &str) -> bool {
    (1..=63).contains(&name.len())
        && name.trim_matches('-') == name
        && name.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}
