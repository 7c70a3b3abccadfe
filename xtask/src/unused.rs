//! What a wasm no longer needs once some of its functions are gone. `wasm-opt` drops such code by itself, but
//! cannot tell which data, or which entries of the function table, it leaves behind. The linker's relocations can.

use std::{collections::HashMap, ops::Range};

use anyhow::{Context, Result};
use wasmparser::{
    DataKind, ElementItems, ExternalKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationType,
    SymbolInfo, TypeRef,
};

pub struct Unused {
    /// Addresses in memory.
    pub bytes: Vec<usize>,
    /// For each entry of the function table, in order, whether nothing can call it.
    pub entries: Vec<bool>,
}

/// A function or a datum, by the bytes of the file that hold it.
type Item = Range<usize>;

#[derive(Default)]
struct Linked<'a> {
    /// An import is empty.
    functions: Vec<Item>,
    /// Each with its address.
    segments: Vec<(Item, usize)>,
    symbols: Vec<SymbolInfo<'a>>,
    /// The place in the file of each use of a symbol, and the symbol.
    uses: Vec<(usize, usize)>,
    exports: Vec<(&'a str, usize)>,
    table: Vec<usize>,
}

/// `wasm` was linked with `--emit-relocs`. Exports and functions are picked by their names.
pub fn find(
    wasm: &[u8],
    is_dropped: &dyn Fn(&str) -> bool,
    is_emptied: &dyn Fn(&str) -> bool,
) -> Result<Unused> {
    let mut linked = read(wasm)?;
    linked.uses.sort_unstable();
    let mut emptied = Vec::new();
    for symbol in &linked.symbols {
        if let SymbolInfo::Func { name: Some(name), .. } = symbol
            && is_emptied(&rustc_demangle::demangle(name).to_string())
        {
            emptied.extend(linked.item(symbol));
        }
    }
    let kept = linked.exports.iter().filter(|(name, _)| !is_dropped(name));
    let mut waiting: Vec<Item> = kept.map(|&(_, function)| linked.functions[function].clone()).collect();
    let mut is_used = vec![false; wasm.len()];
    while let Some(item) = waiting.pop() {
        if is_used[item.clone()].contains(&false) {
            is_used[item.clone()].fill(true);
            let first = linked.uses.partition_point(|&(at, _)| at < item.start);
            let inside =
                linked.uses[first..].iter().take_while(|&&(at, _)| at < item.end && !emptied.contains(&item));
            waiting.extend(inside.filter_map(|&(_, symbol)| linked.item(&linked.symbols[symbol])));
        }
    }

    let mut bytes = Vec::new();
    for (segment, address) in &linked.segments {
        bytes.extend(segment.clone().filter(|&at| !is_used[at]).map(|at| address + at - segment.start));
    }
    let is_unused = |&function: &usize| is_used[linked.functions[function].clone()].contains(&false);
    Ok(Unused { bytes, entries: linked.table.iter().map(is_unused).collect() })
}

impl Linked<'_> {
    fn item(&self, symbol: &SymbolInfo) -> Option<Item> {
        match symbol {
            SymbolInfo::Func { index, .. } => self.functions.get(*index as usize).cloned(),
            SymbolInfo::Data { symbol: Some(place), .. } => {
                // Memory that starts as zeros has no segment in the file.
                let start = self.segments.get(place.index as usize)?.0.start + place.offset as usize;
                Some(start..start + place.size as usize)
            }
            _ => None,
        }
    }
}

fn read(wasm: &[u8]) -> Result<Linked<'_>> {
    let (mut linked, mut starts) = (Linked::default(), HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let functions =
                    imports.into_imports().flatten().filter(|import| matches!(import.ty, TypeRef::Func(_)));
                linked.functions.extend(functions.map(|_| 0..0));
            }
            Payload::ExportSection(exports) => {
                let functions =
                    exports.into_iter().flatten().filter(|export| export.kind == ExternalKind::Func);
                linked.exports.extend(functions.map(|export| (export.name, export.index as usize)));
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    if let ElementItems::Functions(functions) = element?.items {
                        linked
                            .table
                            .extend(functions.into_iter().flatten().map(|function| function as usize));
                    }
                }
            }
            Payload::CodeSectionStart { range, .. } => _ = starts.insert("reloc.CODE", range.start),
            Payload::CodeSectionEntry(body) => linked.functions.push(body.range()),
            Payload::DataSection(segments) => {
                starts.insert("reloc.DATA", segments.range().start);
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else { continue };
                    let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
                        continue;
                    };
                    linked
                        .segments
                        .push((segment.range.end - segment.data.len()..segment.range.end, value as usize));
                }
            }
            Payload::CustomSection(section) => match (section.as_known(), starts.get(section.name())) {
                (KnownCustom::Linking(parts), _) => {
                    for part in parts {
                        if let Linking::SymbolTable(symbols) = part? {
                            linked.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                        }
                    }
                }
                (KnownCustom::Reloc(relocations), Some(start)) => {
                    let entries = relocations.entries().into_iter().flatten();
                    let of_symbols = entries.filter(|entry| entry.ty != RelocationType::TypeIndexLeb);
                    linked.uses.extend(
                        of_symbols.map(|entry| (start + entry.offset as usize, entry.index as usize)),
                    );
                }
                _ => {}
            },
            _ => {}
        }
    }
    linked.uses.first().context("the wasm has no relocations")?;
    Ok(linked)
}
