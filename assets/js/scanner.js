// Reads a QR code with the camera. Safari and Firefox have no reader of their own, and Python is too slow for video.
const { decodeQR } = await import(early.address("decode.js"));

// The code's text, or nothing once the video has left the page or the page is hidden.
export async function scan(id) {
  const camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: 1920 } } });
  const video = document.getElementById(id);
  const picture = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  try {
    if (!video) return "";
    Object.assign(video, { muted: true, srcObject: camera }).play().catch(() => {});
    while (video.isConnected && !document.hidden) {
      await new Promise((done) => setTimeout(done, 100));
      if (!video.videoWidth) continue;
      const { width, height } = Object.assign(picture.canvas, { width: video.videoWidth, height: video.videoHeight });
      picture.drawImage(video, 0, 0);
      try {
        return decodeQR(picture.getImageData(0, 0, width, height));
      } catch {
        // No code is in view yet.
      }
    }
    return "";
  } finally {
    camera.getTracks().forEach((track) => track.stop());
  }
}
