//! A file that came with a command: checked by its declared size, then downloaded.

use std::collections::HashMap;

use serenity::all::{Attachment, AttachmentId};

use crate::answer::Problem;
use crate::discord::transport::failure::Failure;
use crate::discord::transport::rest::Rest;
use crate::i18n::{Arg, say};
use crate::question::Question;
use crate::question::options::AnyOpt;
use crate::server::files::{self, MAX_UPLOAD_BYTES, Upload};

/// A download may take this many bytes, however small a size it declares.
const LEAST_ROOM: u32 = 512 << 10;

pub type Attachments = HashMap<AttachmentId, Attachment>;

pub struct SentFile {
    pub opt: &'static AnyOpt,
    attachment: Attachment,
}

/// The attachments of the question's file options. In Discord such an option holds an attachment's
/// id, and is never read as a path.
pub fn sent_files(
    question: &Question,
    attachments: Option<&Attachments>,
) -> Result<Vec<SentFile>, Problem> {
    let mut files = Vec::new();
    for opt in question.spec.file_options() {
        let Some(value) = question.args().value(opt) else {
            continue;
        };
        let id = value.text().and_then(|id| id.parse().ok());
        let attachment = id.and_then(|id: AttachmentId| attachments?.get(&id));
        let attachment = attachment.ok_or_else(|| Problem::missing(opt))?.clone();
        if u64::from(attachment.size) > MAX_UPLOAD_BYTES {
            return Err(Problem::input(opt, files::too_large()));
        }
        files.push(SentFile { opt, attachment });
    }
    Ok(files)
}

impl SentFile {
    pub fn most_bytes(&self) -> u32 {
        self.attachment.size.max(LEAST_ROOM)
    }

    pub fn may_be_log(&self) -> bool {
        Upload::is_log_name(&self.attachment.filename)
    }

    pub async fn download(&self, rest: &Rest) -> Result<Upload, Problem> {
        let Attachment { url, filename, .. } = &self.attachment;
        match rest.download(url, self.most_bytes().into()).await {
            Ok(bytes) => Ok(Upload::Received { name: filename.clone(), bytes }),
            Err(Failure::TooLarge) => Err(Problem::input(self.opt, files::too_large())),
            Err(failure) => {
                let cause = Arg::typed(&failure.to_string());
                Err(Problem::fault(say!("upload-download-failed", cause = cause)))
            }
        }
    }
}
