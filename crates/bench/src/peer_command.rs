//! What `illusion-garden world` does, as a small program on `wfc`: PNG in, PNG out. It retries until it is ended.

use std::env;

use anyhow::{Context, Result, bail};
use bench::peer::Peer;

fn main() -> Result<()> {
    let [sample, out, n, symmetry, ground, side, seed] = &Vec::from_iter(env::args().skip(1))[..] else {
        bail!("give SAMPLE OUT N SYMMETRY GROUND SIDE SEED");
    };
    let peer = Peer::new(&peer_image::open(sample)?, n.parse()?, symmetry.parse()?, ground.parse()?);
    let image = peer.image(side.parse()?, seed.parse()?, usize::MAX).context("it did not finish")?;
    Ok(image.save(out)?)
}
