//! Every sound, made from sine waves.

use std::f32::consts::TAU;
use std::sync::mpsc::{Sender, channel};

use crate::classroom::Signal;

const RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stage(Signal),
    Right,
    /// For a first, a best or a finished lesson.
    Feat,
    Rank,
}

/// All sounds come from one thread that lasts, since Windows' sound crashes once the thread that first used it has ended.
/// The device is opened for each, so a projector's speaker that is plugged in later is found.
pub fn start_thread() -> Sender<Sound> {
    let (sender, sounds) = channel();
    std::thread::spawn(move || {
        while let Ok(sound) = sounds.recv() {
            // A sound that is late would mislead. Without a speaker, the stage's visible signal is all there is.
            play(sounds.try_iter().last().unwrap_or(sound));
        }
    });
    sender
}

fn samples(sound: Sound) -> Vec<f32> {
    // Each partial is a multiple of the note, and a loudness. A bell's are not whole multiples.
    const CHIME: &[(f32, f32)] = &[(1.0, 0.22), (2.0, 0.06)];
    const BELL: &[(f32, f32)] = &[(1.0, 0.28), (2.0, 0.13), (2.76, 0.09), (4.07, 0.04)];
    // The notes are in hertz, and the gap between them and the length of each in seconds.
    let (partials, notes, gap, length): (&[(f32, f32)], &[f32], f32, f32) = match sound {
        Sound::Stage(Signal::Warning) => (&[(1.0, 0.35)], &[880.0], 0.0, 0.16),
        Sound::Stage(Signal::Bell) => (BELL, &[784.0; 3], 0.22, 2.2),
        Sound::Right => (CHIME, &[659.3, 880.0], 0.09, 0.45),
        Sound::Feat => (CHIME, &[523.3, 659.3, 784.0, 1_046.5], 0.09, 0.7),
        Sound::Rank => (CHIME, &[523.3, 659.3, 784.0, 1_046.5, 784.0, 1_046.5, 1_318.5], 0.13, 0.9),
    };
    let strike = |note: f32, time: f32| -> f32 {
        let envelope = (time / 0.004).clamp(0.0, 1.0) * (-7.0 * time.max(0.0) / length).exp();
        partials.iter().map(|(multiple, loudness)| envelope * loudness * (TAU * multiple * note * time).sin()).sum()
    };
    let seconds = length + gap * (notes.len() - 1) as f32;
    let times = (0..(seconds * RATE as f32) as u32).map(|index| index as f32 / RATE as f32);
    times
        .map(|time| (0_u8..).zip(notes).map(|(place, note)| strike(*note, time - gap * f32::from(place))).sum())
        .collect()
}

/// Through PulseAudio or PipeWire, which unlike ALSA need no system package to build with.
#[cfg(target_os = "linux")]
fn play(sound: Sound) -> Option<()> {
    use pulseaudio::{AsPlaybackSource, Client, protocol};
    use std::io::Read;

    let mut bytes = std::io::Cursor::new(samples(sound).into_iter().flat_map(f32::to_le_bytes).collect::<Vec<u8>>());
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
fn play(sound: Sound) -> Option<()> {
    use std::num::NonZero;

    let mut speaker = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
    speaker.log_on_drop(false);
    let samples = samples(sound);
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
        for samples in
            [Sound::Stage(Signal::Warning), Sound::Stage(Signal::Bell), Sound::Right, Sound::Feat, Sound::Rank]
                .map(samples)
        {
            let peak = |part: &[f32]| part.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.25..1.0).contains(&peak(&samples)));
            assert!(peak(&samples[samples.len() - 100..]) < 0.01);
        }
    }
}
