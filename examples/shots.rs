use bevy::prelude::*;
use lamlameta::game::*;
use lamlameta::internals::app::{camera::{views::{self,Landmark as L},pose::Pose},scene::*,screenshot::Studio};
use lamlameta::internals::settings::*;
use std::time::Instant;
fn cpu()->f64{ std::fs::read_dir("/proc/self/task").unwrap().filter_map(|t|std::fs::read_to_string(t.ok()?.path().join("schedstat")).ok()).map(|s|s.split(' ').next().unwrap().parse::<f64>().unwrap()/1e6).sum() }
fn total()->f64{ let s=std::fs::read_to_string("/proc/self/stat").unwrap(); let v:Vec<_>=s.split(' ').collect(); (v[13].parse::<f64>().unwrap()+v[14].parse::<f64>().unwrap())*10.0 }
fn frames(s:&mut Studio)->(f64,f64){ let mut w=vec![]; let mut c=vec![]; for _ in 0..21 { let c0=cpu(); let t=Instant::now(); s.app.update(); s.app.world().resource::<bevy::render::renderer::RenderDevice>().poll(bevy::render::render_resource::PollType::wait_indefinitely()).unwrap(); w.push(t.elapsed().as_secs_f64()*1e3); c.push(cpu()-c0);} w.sort_by(f64::total_cmp); c.sort_by(f64::total_cmp); (w[2],c[10]) }
fn rss()->String{std::fs::read_to_string("/proc/self/status").unwrap().lines().filter(|l|l.starts_with("Rss")).map(|l|l.split_whitespace().collect::<String>()+" ").collect()}
fn main(){
 let a:Vec<String>=std::env::args().collect();
 let setting=if a[1]=="mora"{Setting::Mora}else{Setting::Veranda};
 let quality=match a[2].as_str(){"low"=>Quality::Low,"medium"=>Quality::Medium,_=>Quality::High};
 let size:UVec2=std::env::var("SIZE").map_or(UVec2::new(1280,720),|s|{let (w,h)=s.split_once('x').unwrap();UVec2::new(w.parse().unwrap(),h.parse().unwrap())});
 let asp=size.x as f32/size.y as f32;
 let p:Position="2-0-3-1-2-5-0-1-2-3-0-1/1-2-0-4-2-1-0-3-2-0-1-2 S 3 2 12".parse().unwrap();
 let mut s=Studio::open(&p,Stage{setting,quality},size).unwrap();
 println!("open cpu {} {}",total(),rss());
 for (i,v) in a[3..].iter().enumerate(){
  let marks=[L::Board,L::Awa,L::Seeds,L::Seats,L::Pafta,L::Wall,L::Houses,L::Terraces,L::Tree,L::Eave,L::Rain];
  let mut name=v.clone();
  let pose=match v.as_str(){"seat"=>views::seat(Side::South,asp),"north"=>views::seat(Side::North,asp),"overhead"=>views::overhead(Side::South,asp),"close"=>views::close(asp),"wide"=>views::wide(setting,asp),
   v=>if let Some(m)=marks.iter().find(|m|format!("{m:?}")==v){views::view_of(*m,asp)}else{ name=format!("p{i}"); let n:Vec<f32>=v.split(',').map(|x|x.parse().unwrap()).collect(); let mut p=Pose{focus:Vec3::ZERO,yaw:n[3].to_radians(),pitch:n[4].to_radians(),distance:10.0,fov:n[5].to_radians()}; p.focus=Vec3::new(n[0],n[1],n[2])-p.eye(); p}};
  let img=s.take(pose).unwrap();
  img.save(format!("/tmp/art/{}-{}-{name}.png",a[1],a[2])).unwrap();
  println!("{name} board={} cpu {} eye {:.1} yaw {:.0} pitch {:.0}",shows_board(&img),total(),pose.eye(),pose.yaw.to_degrees(),pose.pitch.to_degrees());
  if std::env::var("TIME").is_ok(){ println!("  wall,cpu {:.1?}",frames(&mut s)); }
  if std::env::var("PARTS").is_ok(){
   let w=s.app.world_mut();
   let mut all:Vec<(Entity,bool,bool)>=w.query_filtered::<(Entity,Has<bevy::camera::visibility::NoFrustumCulling>,Has<bevy::mesh::MeshTag>,Has<ChildOf>),With<Mesh3d>>().iter(w).map(|(e,n,t,c)|(e,n,t||c)).collect(); all.sort();
   let mut groups:Vec<(String,Vec<Entity>)>=vec![("chunks".into(),all.iter().filter(|x|!x.1).map(|x|x.0).collect()),("seeds".into(),all.iter().filter(|x|x.2).map(|x|x.0).collect())];
   for x in all.iter().filter(|x|x.1&&!x.2){groups.push((format!("{:?}",x.0),vec![x.0]));}
   for (n,g) in groups{ for e in &g{s.app.world_mut().entity_mut(*e).insert(Visibility::Hidden);} println!("  without {n} {:.1?}",frames(&mut s)); }
   for x in all{s.app.world_mut().entity_mut(x.0).insert(Visibility::Inherited);}
  }
 }
 println!("{} {}",rss(),std::fs::read_to_string("/proc/self/status").unwrap().lines().find(|l|l.starts_with("VmHWM")).unwrap());
}
