//! The form in which the host keeps searches: one alone as an object, and several as a list.

use super::Host;
use super::stored::json;
use crate::Engine;
use crate::engine::{Request, Search};

/// An entry that cannot be read counts as none, so it is searched again and replaced.
pub fn recall<H: Host>(
    host: &mut H,
    engine: &Engine,
    request: &Request,
) -> Result<Option<Vec<Search>>, H::Error> {
    let Some(engine) = engine.cache_key() else { return Ok(None) };
    let Some(text) = host.recall(&engine, &request.key)? else { return Ok(None) };
    let searches = match request.queries.len() {
        1 => serde_json::from_str(&text).map(|only| vec![only]),
        _ => serde_json::from_str(&text),
    };
    Ok(searches.ok().filter(|searches| searches.len() == request.queries.len()))
}

pub fn remember<H: Host>(
    host: &mut H,
    engine: &Engine,
    request: &Request,
    searches: &[Search],
) -> Result<(), H::Error> {
    let Some(engine) = engine.cache_key() else { return Ok(()) };
    let text = match searches {
        [only] => json(only),
        several => json(&several),
    };
    host.remember(&engine, &request.key, text)
}
