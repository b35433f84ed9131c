//! One document, as the JSON that the API server would be sent, in a flat arena.
//!
//! YAML and JSON both arrive here, so that facts are extracted by one body of code. Scalars point
//! into the text, the children of a collection lie side by side, and an alias is a copy of one slot.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use allot_lang::FileId;

use super::fault::Fault;
use super::limits::{Limit, MAX_DEPTH, MAX_NODES};
use super::node::Node;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shape {
    #[default]
    Null,
    Bool,
    Number,
    Text,
    List,
    Map,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub shape: Shape,
    /// The scalar's content is in `Tree::decoded`, as it is not in the text verbatim.
    is_decoded: bool,
    /// The slot before this one is its key.
    pub has_key: bool,
    /// Of a scalar, its [`mark`].
    mark: u8,
    /// The bytes of a scalar, or the slots of a collection's children.
    from: u32,
    to: u32,
    /// Where it was written.
    pub start: u32,
    pub end: u32,
}

impl Slot {
    pub fn content(&self) -> Range<usize> {
        self.from as usize..self.to as usize
    }
}

/// A hash that tells most keys of a mapping apart, with no look at the text.
#[inline(always)]
pub(super) fn mark(text: &[u8]) -> u8 {
    let (first, last) = (text.first().unwrap_or(&0), text.last().unwrap_or(&0));
    first.wrapping_mul(31).wrapping_add(last.wrapping_mul(7)).wrapping_add(text.len() as u8)
}

/// Who reads the text first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Via {
    /// `kubectl apply`, which respells numbers and drops the keys whose value is null.
    Kubectl,
    Server,
}

/// Slot 0 is the null that stands for every absent field.
#[derive(Debug)]
pub(super) struct Tree<'t> {
    pub file: FileId,
    pub text: &'t str,
    pub via: Via,
    pub slots: Vec<Slot>,
    decoded: String,
    /// What extraction has found wrong so far.
    pub faults: RefCell<Vec<Fault>>,
}

impl Tree<'_> {
    #[inline(always)]
    pub fn str(&self, slot: &Slot) -> &str {
        self.store(slot).get(slot.content()).unwrap_or("")
    }

    #[inline]
    pub fn is(&self, slot: &Slot, text: &[u8]) -> bool {
        slot.mark == mark(text) && self.bytes(slot) == text
    }

    /// The slot of the value that a mapping has under a key with this mark, or else 0.
    pub fn value_of(&self, map: &Slot, key: &[u8], mark: u8) -> usize {
        let (entries, _) = self.slots[map.content()].as_chunks::<2>();
        let found = entries.iter().position(|[it, _]| it.mark == mark && self.bytes(it) == key);
        found.map_or(0, |index| map.from as usize + index * 2 + 1)
    }

    #[inline]
    pub fn bytes(&self, slot: &Slot) -> &[u8] {
        self.store(slot).as_bytes().get(slot.content()).unwrap_or(&[])
    }

    #[inline]
    fn store(&self, slot: &Slot) -> &str {
        if slot.is_decoded { &self.decoded } else { self.text }
    }
}

/// Why a document has no tree.
#[derive(Debug)]
pub(super) struct Broken {
    pub cause: Cause,
    pub at: usize,
    /// Where the last part that made sense ended.
    pub after: usize,
}

#[derive(Debug)]
pub(super) enum Cause {
    Yaml(String),
    Json(String),
    Limit(Limit),
}

/// The `apiVersion` and `kind` of a list.
pub(super) type ListType = (String, String);

/// Is offered each of a list's `items` once it is whole, and says whether it may be forgotten.
pub(super) type ItemSink<'s> = &'s mut dyn FnMut(Node<'_>, Option<&ListType>) -> bool;

struct Frame {
    shape: Shape,
    start: u32,
    /// Where its children begin in `Builder::pending`.
    first: usize,
}

/// The state of the root's `items` while they are read.
struct Items {
    list_type: Option<ListType>,
    slots: usize,
    decoded: usize,
}

pub(super) struct Builder<'t> {
    pub tree: Tree<'t>,
    /// The children so far of the collections that are open.
    pending: Vec<Slot>,
    frames: Vec<Frame>,
    items: Option<Items>,
}

impl<'t> Builder<'t> {
    /// `text` is no longer than `MAX_FILE_BYTES`, so that an offset fits 32 bits.
    pub fn new(file: FileId, text: &'t str, via: Via) -> Builder<'t> {
        let mut slots = Vec::with_capacity(256);
        slots.push(Slot::default());
        let tree =
            Tree { file, text, via, slots, decoded: String::new(), faults: RefCell::default() };
        Builder {
            tree,
            pending: Vec::with_capacity(48),
            frames: Vec::with_capacity(16),
            items: None,
        }
    }

    /// Forgets the last document, and keeps its memory.
    pub fn reset(&mut self) {
        self.tree.slots.truncate(1);
        self.tree.decoded.clear();
        self.tree.faults.get_mut().clear();
        self.pending.clear();
        self.frames.clear();
        self.items = None;
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    pub fn expects_key(&self) -> bool {
        let is_between_entries = |it: &Frame| (self.pending.len() - it.first).is_multiple_of(2);
        self.frames.last().is_some_and(|it| it.shape == Shape::Map && is_between_entries(it))
    }

    /// The place of `part` in the text, if it is a slice of it.
    #[inline]
    pub fn offset_of(&self, part: &str) -> Option<usize> {
        let offset = part.as_ptr().addr().checked_sub(self.tree.text.as_ptr().addr())?;
        (offset + part.len() <= self.tree.text.len()).then_some(offset)
    }

    #[inline(always)]
    pub fn scalar(&mut self, shape: Shape, content: &str, place: Range<usize>) -> Slot {
        let offset = self.offset_of(content);
        let from = offset.unwrap_or_else(|| {
            self.tree.decoded.push_str(content);
            self.tree.decoded.len() - content.len()
        });
        Slot {
            shape,
            is_decoded: offset.is_none(),
            has_key: false,
            mark: mark(content.as_bytes()),
            from: from as u32,
            to: (from + content.len()) as u32,
            start: place.start as u32,
            end: place.end as u32,
        }
    }

    #[inline]
    pub fn push(&mut self, slot: Slot) -> Result<(), Limit> {
        self.pending.push(slot);
        if self.pending.len() + self.tree.slots.len() > MAX_NODES {
            return Err(Limit::Nodes);
        }
        Ok(())
    }

    #[inline]
    pub fn open(&mut self, shape: Shape, start: usize) -> Result<(), Limit> {
        if self.frames.len() >= MAX_DEPTH {
            return Err(Limit::Depth);
        }
        if self.frames.len() == 1 {
            self.items = self.items_opening(shape);
        }
        self.frames.push(Frame { shape, start: start as u32, first: self.pending.len() });
        Ok(())
    }

    fn items_opening(&self, shape: Shape) -> Option<Items> {
        let (key, entries) = self.pending.split_last()?;
        let is_items = shape == Shape::List
            && self.frames[0].shape == Shape::Map
            && key.shape == Shape::Text
            && self.tree.is(key, b"items");
        let field = |name: &[u8]| {
            let entry = entries.chunks_exact(2).rfind(|it| self.tree.is(&it[0], name))?;
            (entry[1].shape == Shape::Text).then(|| self.tree.str(&entry[1]).to_owned())
        };
        is_items.then(|| Items {
            list_type: field(b"apiVersion").zip(field(b"kind")),
            slots: self.tree.slots.len(),
            decoded: self.tree.decoded.len(),
        })
    }

    /// Ends the innermost collection. The caller pushes it.
    pub fn close(&mut self) -> Slot {
        let Some(Frame { shape, start, first }) = self.frames.pop() else { return Slot::default() };
        let from = self.tree.slots.len();
        let children = &self.pending[first..];
        if shape == Shape::Map {
            place_entries(&mut self.tree, children.as_chunks().0);
        } else {
            self.tree.slots.extend(children.iter().map(|it| Slot { has_key: false, ..*it }));
        }
        // A block stands for its first line, which begins with its first child.
        let end = children.first().map_or(start + 1, |it| it.end.max(start + 1));
        self.pending.truncate(first);
        let (from, to) = (from as u32, self.tree.slots.len() as u32);
        Slot { shape, from, to, start, end, ..Slot::default() }
    }

    /// Adds the entries of `map` to the open mapping, in place of the `<<` key that was just pushed.
    pub fn merge(&mut self, maps: &[Slot]) {
        self.pending.pop();
        // Of a list of mappings the first has the last word.
        for map in maps.iter().rev() {
            self.pending.extend_from_slice(&self.tree.slots[map.content()]);
        }
    }

    /// If the last value pushed is one of the root's `items`, hands it to `sink`. So a dump of a
    /// whole cluster is never held at once. `is_referred_to` keeps its slots for later aliases.
    #[inline]
    pub fn offer_item(&mut self, sink: ItemSink<'_>, is_referred_to: bool) {
        if self.frames.len() != 2 {
            return;
        }
        let (Some(items), Some(&item)) = (&mut self.items, self.pending.last()) else { return };
        self.tree.slots.push(Slot { has_key: false, ..item });
        if !sink(Node::last(&self.tree), items.list_type.as_ref()) {
            // The rest wait too, which keeps them in order.
            self.items = None;
            return;
        }
        self.pending.pop();
        if is_referred_to {
            (items.slots, items.decoded) = (self.tree.slots.len(), self.tree.decoded.len());
        }
        self.tree.slots.truncate(items.slots);
        self.tree.decoded.truncate(items.decoded);
    }

    /// Makes the root the tree's last slot.
    pub fn finish(&mut self) {
        let root = self.pending.pop().unwrap_or_default();
        self.tree.slots.push(root);
    }
}

/// Of two entries with one key, the last wins.
#[inline]
fn place_entries(tree: &mut Tree<'_>, entries: &[[Slot; 2]]) {
    let (mut marks, mut shared) = (0_u64, 0);
    for [key, _] in entries {
        shared |= marks & 1 << (key.mark % 64);
        marks |= 1 << (key.mark % 64);
    }
    if shared != 0 {
        return place_last_entries(tree, entries);
    }
    tree.slots.extend(entries.iter().flat_map(keyed));
}

fn keyed([key, value]: &[Slot; 2]) -> [Slot; 2] {
    [*key, Slot { has_key: true, ..*value }]
}

#[inline(never)]
fn place_last_entries(tree: &mut Tree<'_>, entries: &[[Slot; 2]]) {
    const FEW: usize = 32;
    let mut slots = std::mem::take(&mut tree.slots);
    let last: Option<HashMap<&[u8], usize>> = (entries.len() > FEW)
        .then(|| entries.iter().enumerate().map(|(at, [key, _])| (tree.bytes(key), at)).collect());
    for (at, entry) in entries.iter().enumerate() {
        let name = tree.bytes(&entry[0]);
        let is_replaced = match &last {
            Some(last) => last.get(name) != Some(&at),
            None => entries[at + 1..].iter().any(|[later, _]| tree.is(later, name)),
        };
        if !is_replaced {
            slots.extend(keyed(entry));
        }
    }
    tree.slots = slots;
}
