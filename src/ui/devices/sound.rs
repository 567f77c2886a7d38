//! The bell and the warning, made from sine waves.

use std::f32::consts::TAU;
use std::sync::mpsc::{Sender, channel};

use crate::classroom::Signal;

const RATE: u32 = 44_100;

/// All sounds come from one thread that lasts, since Windows' sound crashes once the thread that first used it has ended.
/// The device is opened for each, so a projector's speaker that is plugged in later is found.
pub fn start_thread() -> Sender<Signal> {
    let (sender, signals) = channel();
    std::thread::spawn(move || {
        while let Ok(signal) = signals.recv() {
            // A sound that is late would mislead. Without a speaker, the stage's visible signal is all there is.
            play(signals.try_iter().last().unwrap_or(signal));
        }
    });
    sender
}

fn samples(signal: Signal) -> Vec<f32> {
    // Each partial is a frequency and a loudness. A bell's are not whole multiples of each other.
    let (partials, strikes, seconds): (&[(f32, f32)], &[f32], f32) = match signal {
        Signal::Warning => (&[(880.0, 0.35)], &[0.0], 0.16),
        Signal::Bell => (&[(784.0, 0.28), (1_568.0, 0.13), (2_164.0, 0.09), (3_190.0, 0.04)], &[0.0, 0.22, 0.44], 2.2),
    };
    let strike = |time: f32| -> f32 {
        let envelope = (time / 0.004).clamp(0.0, 1.0) * (-7.0 * time.max(0.0) / seconds).exp();
        partials.iter().map(|(frequency, loudness)| envelope * loudness * (TAU * frequency * time).sin()).sum()
    };
    let times = (0..(seconds * RATE as f32) as u32).map(|index| index as f32 / RATE as f32);
    times.map(|time| strikes.iter().map(|start| strike(time - start)).sum()).collect()
}

/// Through PulseAudio or PipeWire, which unlike ALSA need no system package to build with.
#[cfg(target_os = "linux")]
fn play(signal: Signal) -> Option<()> {
    use pulseaudio::{AsPlaybackSource, Client, protocol};
    use std::io::Read;

    let mut bytes = std::io::Cursor::new(samples(signal).into_iter().flat_map(f32::to_le_bytes).collect::<Vec<u8>>());
    let parameters = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format: protocol::SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: protocol::ChannelMap::mono(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        ..Default::default()
    };
    let client = Client::from_env(c"Lekreo").ok()?;
    let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
    let stream = pollster::block_on(client.create_playback_stream(parameters, source.as_playback_source())).ok()?;
    pollster::block_on(stream.play_all()).ok()
}

#[cfg(not(target_os = "linux"))]
fn play(signal: Signal) -> Option<()> {
    use std::num::NonZero;

    let mut speaker = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
    speaker.log_on_drop(false);
    let samples = samples(signal);
    let length = std::time::Duration::from_secs_f32(samples.len() as f32 / RATE as f32 + 0.3);
    speaker.mixer().add(rodio::buffer::SamplesBuffer::new(NonZero::<u16>::MIN, NonZero::new(RATE)?, samples));
    std::thread::sleep(length);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_loud_without_clipping_and_dies_away() {
        for samples in [Signal::Warning, Signal::Bell].map(samples) {
            let peak = |part: &[f32]| part.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.25..1.0).contains(&peak(&samples)));
            assert!(peak(&samples[samples.len() - 100..]) < 0.01);
        }
    }
}
