/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var Fn={add:e=>Array(e.count??0).fill("drop"),roll:e=>e.roll?.complication?["rattle","hit"]:["rattle"],clear:()=>["clear"],watch:()=>["bell"],reveal:()=>["reveal"],success:e=>/, Stamina: [^:]*$/.test(e.text)?["splash"]:["stone"],failure:()=>["failure"],last_round:()=>["bell"],ending_sank:()=>["ending_sank"],ending_overflowed:()=>["ending_overflowed"],ending_both:()=>["ending_both"],ending_neither:()=>["reveal"],tension_gained:()=>["gain"],tension_paid:()=>["pay"],bar:()=>["mark"],bar_full:()=>["complete"],fortune:()=>["fortune"],spend:()=>["spend"],offer:()=>["offer"]},Hn={drop:180,rattle:600},Gn=350,Wn={drop:12},jn=3,X=["drop","rattle","clear","bell","hit","reveal","stone","splash","failure","ending_sank","ending_overflowed","ending_both","gain","pay","mark","complete","fortune","spend","offer"];function Vn(e){let t={};return e.flatMap(n=>Fn[n.kind]?.(n)??[]).filter(n=>(t[n]=(t[n]??0)+1)<=(Wn[n]??jn))}function it(e,t){let n=0;for(let o of Vn(t))setTimeout(()=>e.play(o),n),n+=Hn[o]??Gn}var Q=class extends Error{constructor(t,n,o){super(o),this.status=t,this.code=n}},lt=e=>e instanceof Blob||typeof e=="string";function qn(e){return e===void 0?{}:lt(e)?{body:e}:{headers:{"Content-Type":"application/json"},body:JSON.stringify(e)}}async function Ae(e,t,n,o=lt(n)?12e4:8e3){let r,s;try{let u=AbortSignal.timeout(o);r=await fetch(t,{method:e,cache:"no-store",signal:u,...qn(n)});let p=await r.text();s=r.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new Q(0,"offline","The box did not answer. Check that it is running.")}if(r.ok)return s;let{code:a="failed",message:c=`The box answered ${r.status}.`}=s?.error??{};throw new Q(r.status,a,c)}var ct=e=>Ae("GET",e);var Me=(e,t)=>Ae("POST",e,t),pt=e=>Ae("DELETE",e);function ut(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Yn=JSON.parse(document.getElementById("preloaded").textContent),Oe=e=>Yn[e]??null,_t=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Zn=_t(document);async function mt(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&_t(new DOMParser().parseFromString(e,"text/html"))!==Zn&&location.reload()}var ft=function(e,t,n,o){var r;t[0]=0;for(var s=1;s<t.length;s++){var a=t[s++],c=t[s]?(t[0]|=a?1:2,n[t[s++]]):t[++s];a===3?o[0]=c:a===4?o[1]=Object.assign(o[1]||{},c):a===5?(o[1]=o[1]||{})[t[++s]]=c:a===6?o[1][t[++s]]+=c+"":a?(r=e.apply(c,ft(e,c,n,["",null])),o.push(r),c[0]?t[0]|=2:(t[s-2]=0,t[s]=r)):o.push(c)}return o},dt=new Map;function ht(e){var t=dt.get(this);return t||(t=new Map,dt.set(this,t)),(t=ft(this,t.get(e)||(t.set(e,t=(function(n){for(var o,r,s=1,a="",c="",u=[0],p=function(i){s===1&&(i||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,i,a):s===3&&(i||a)?(u.push(3,i,a),s=2):s===2&&a==="..."&&i?u.push(4,i,0):s===2&&a&&!i?u.push(5,0,!0,a):s>=5&&((a||!i&&s===5)&&(u.push(s,0,a,r),s=6),i&&(u.push(s,i,0,r),s=6)),a=""},_=0;_<n.length;_++){_&&(s===1&&p(),p(_));for(var d=0;d<n[_].length;d++)o=n[_][d],s===1?o==="<"?(p(),u=[u],s=3):a+=o:s===4?a==="--"&&o===">"?(s=1,a=""):a=o+a[0]:c?o===c?c="":a+=o:o==='"'||o==="'"?c=o:o===">"?(p(),s=1):s&&(o==="="?(s=5,r=a,a=""):o==="/"&&(s<5||n[_][d+1]===">")?(p(),s===3&&(u=u[0]),s=u,(u=u[0]).push(2,0,s),s=0):o===" "||o==="	"||o===`
`||o==="\r"?(p(),s=2):a+=o),s===3&&a==="!--"&&(s=4,u=u[0])}return p(),u})(e)),t),arguments,[])).length>1?t:t[0]}var ie,x,vt,Jn,N,$t,bt,kt,Pe,te,j,wt,Le,Ne,Ce,zn,se={},re=[],Kn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,le=Array.isArray;function M(e,t){for(var n in t)e[n]=t[n];return e}function Re(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Ie(e,t,n){var o,r,s,a={};for(s in t)s=="key"?o=t[s]:s=="ref"?r=t[s]:a[s]=t[s];if(arguments.length>2&&(a.children=arguments.length>3?ie.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)a[s]===void 0&&(a[s]=e.defaultProps[s]);return ne(e,a,o,r,null)}function ne(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:r??++vt,__i:-1,__u:0};return r==null&&x.vnode!=null&&x.vnode(s),s}function ce(e){return e.children}function oe(e,t){this.props=e,this.context=t}function D(e,t){if(t==null)return e.__?D(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?D(e):null}function Xn(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,o=[],r=[],s=M({},t);s.__v=t.__v+1,x.vnode&&x.vnode(s),De(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,o,n??D(t),!!(32&t.__u),r),s.__v=t.__v,s.__.__k[s.__i]=s,Mt(o,s,r),t.__e=t.__=null,s.__e!=n&&Tt(s)}}function Tt(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),Tt(e)}function gt(e){(!e.__d&&(e.__d=!0)&&N.push(e)&&!ae.__r++||$t!=x.debounceRendering)&&(($t=x.debounceRendering)||bt)(ae)}function ae(){try{for(var e,t=1;N.length;)N.length>t&&N.sort(kt),e=N.shift(),t=N.length,Xn(e)}finally{N.length=ae.__r=0}}function St(e,t,n,o,r,s,a,c,u,p,_){var d,i,m,f,h,g,v=o&&o.__k||re,y=t.length;for(u=Qn(n,t,v,u,y),d=0;d<y;d++)(m=n.__k[d])!=null&&(i=m.__i!=-1&&v[m.__i]||se,m.__i=d,g=De(e,m,i,r,s,a,c,u,p,_),f=m.__e,m.ref&&i.ref!=m.ref&&(i.ref&&Ue(i.ref,null,m),_.push(m.ref,m.__c||f,m)),h==null&&f!=null&&(h=f),4&m.__u?(u=Et(m,u,e),i.__e&&(i.__e=null)):typeof m.type=="function"&&g!==void 0?u=g:f&&(u=f.nextSibling),m.__u&=-7);return n.__e=h,u}function Qn(e,t,n,o,r){var s,a,c,u,p,_=n.length,d=_,i=0;for(e.__k=new Array(r),s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=e.__k[s]=ne(null,a,null,null,null):le(a)?a=e.__k[s]=ne(ce,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[s]=ne(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):e.__k[s]=a,u=s+i,a.__=e,a.__b=e.__b+1,c=null,(p=a.__i=eo(a,n,u,d))!=-1&&(d--,(c=n[p])&&(c.__u|=2)),c==null||c.__v==null?(p==-1&&(r>_?i--:r<_&&i++),typeof a.type!="function"&&(a.__u|=4)):p!=u&&(p==u-1?i--:p==u+1?i++:(p>u?i--:i++,a.__u|=4))):e.__k[s]=null;if(d)for(s=0;s<_;s++)(c=n[s])!=null&&(2&c.__u)==0&&(c.__e==o&&(o=D(c)),Pt(c,c));return o}function Et(e,t,n){var o,r;if(typeof e.type=="function"){for(o=e.__k,r=0;o&&r<o.length;r++)o[r]&&(o[r].__=e,t=Et(o[r],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=D(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function eo(e,t,n,o){var r,s,a,c=e.key,u=e.type,p=t[n],_=p!=null&&(2&p.__u)==0;if(p===null&&c==null||_&&c==p.key&&u==p.type)return n;if(o>(_?1:0)){for(r=n-1,s=n+1;r>=0||s<t.length;)if((p=t[a=r>=0?r--:s++])!=null&&(2&p.__u)==0&&c==p.key&&u==p.type)return a}return-1}function yt(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||Kn.test(t)?n:n+"px"}function ee(e,t,n,o,r){var s,a;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||yt(e.style,t,"");if(n)for(t in n)o&&n[t]==o[t]||yt(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(wt,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusIn"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=n,n?o?n[j]=o[j]:(n[j]=Le,e.addEventListener(t,s?Ce:Ne,s)):e.removeEventListener(t,s?Ce:Ne,s);else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function xt(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[te]==null)t[te]=Le++;else if(t[te]<n[j])return;return n(x.event?x.event(t):t)}}}function De(e,t,n,o,r,s,a,c,u,p){var _,d,i,m,f,h,g,v,y,E,$,T,I,at,K,Ee,A=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(u=!!(32&n.__u),s=[c=t.__e=n.__e]),(_=x.__b)&&_(t);e:if(typeof A=="function"){d=a.length;try{if(y=t.props,E=A.prototype&&A.prototype.render,$=(_=A.contextType)&&o[_.__c],T=_?$?$.props.value:_.__:o,n.__c?v=(i=t.__c=n.__c).__=i.__E:(E?t.__c=i=new A(y,T):(t.__c=i=new oe(y,T),i.constructor=A,i.render=no),$&&$.sub(i),i.state||(i.state={}),i.__n=o,m=i.__d=!0,i.__h=[],i._sb=[]),E&&i.__s==null&&(i.__s=i.state),E&&A.getDerivedStateFromProps!=null&&(i.__s==i.state&&(i.__s=M({},i.__s)),M(i.__s,A.getDerivedStateFromProps(y,i.__s))),f=i.props,h=i.state,i.__v=t,m)E&&A.getDerivedStateFromProps==null&&i.componentWillMount!=null&&i.componentWillMount(),E&&i.componentDidMount!=null&&i.__h.push(i.componentDidMount);else{if(E&&A.getDerivedStateFromProps==null&&y!==f&&i.componentWillReceiveProps!=null&&i.componentWillReceiveProps(y,T),t.__v==n.__v||!i.__e&&i.shouldComponentUpdate!=null&&i.shouldComponentUpdate(y,i.__s,T)===!1){t.__v!=n.__v&&(i.props=y,i.state=i.__s,i.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(B){B&&(B.__=t)}),re.push.apply(i.__h,i._sb),i._sb=[],i.__h.length&&a.push(i),c=D(n);break e}i.componentWillUpdate!=null&&i.componentWillUpdate(y,i.__s,T),E&&i.componentDidUpdate!=null&&i.__h.push(function(){i.componentDidUpdate(f,h,g)})}if(i.context=T,i.props=y,i.__P=e,i.__e=!1,I=x.__r,at=0,E)i.state=i.__s,i.__d=!1,I&&I(t),_=i.render(i.props,i.state,i.context),re.push.apply(i.__h,i._sb),i._sb=[];else do i.__d=!1,I&&I(t),_=i.render(i.props,i.state,i.context),i.state=i.__s;while(i.__d&&++at<25);i.state=i.__s,i.getChildContext!=null&&(o=M(M({},o),i.getChildContext())),E&&!m&&i.getSnapshotBeforeUpdate!=null&&(g=i.getSnapshotBeforeUpdate(f,h)),K=_!=null&&_.type===ce&&_.key==null?Ot(_.props.children):_,c=St(e,le(K)?K:[K],t,n,o,r,s,a,c,u,p),i.base=t.__e,t.__u&=-161,i.__h.length&&a.push(i),v&&(i.__E=i.__=null)}catch(B){if(a.length=d,t.__v=null,u||s!=null){if(B.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;s!=null&&(s[s.indexOf(c)]=null),t.__e=c}else if(s!=null)for(Ee=s.length;Ee--;)Re(s[Ee])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),B.then||At(t),x.__e(B,t,n)}}else s==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):c=t.__e=to(n.__e,t,n,o,r,s,a,u,p);return(_=x.diffed)&&_(t),128&t.__u?void 0:c}function At(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(At))}function Mt(e,t,n){for(var o=0;o<n.length;o++)Ue(n[o],n[++o],n[++o]);x.__c&&x.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){x.__e(s,r.__v)}})}function Ot(e){return typeof e!="object"||e==null||e.__b>0?e:le(e)?e.map(Ot):e.constructor!==void 0?null:M({},e)}function to(e,t,n,o,r,s,a,c,u){var p,_,d,i,m,f,h,g=n.props||se,v=t.props,y=t.type;if(y=="svg"?r="http://www.w3.org/2000/svg":y=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s!=null){for(p=0;p<s.length;p++)if((m=s[p])&&"setAttribute"in m==!!y&&(y?m.localName==y:m.nodeType==3)){e=m,s[p]=null;break}}if(e==null){if(y==null)return document.createTextNode(v);e=document.createElementNS(r,y,v.is&&v),c&&(x.__m&&x.__m(t,s),c=!1),s=null}if(y==null)g===v||c&&e.data==v||(e.data=v);else{if(s=y=="textarea"&&v.defaultValue!=null?null:s&&ie.call(e.childNodes),!c&&s!=null)for(g={},p=0;p<e.attributes.length;p++)g[(m=e.attributes[p]).name]=m.value;for(p in g)m=g[p],p=="dangerouslySetInnerHTML"?d=m:p=="children"||p in v||p=="value"&&"defaultValue"in v||p=="checked"&&"defaultChecked"in v||ee(e,p,null,m,r);for(p in v)m=v[p],p=="children"?i=m:p=="dangerouslySetInnerHTML"?_=m:p=="value"?f=m:p=="checked"?h=m:c&&typeof m!="function"||g[p]===m||ee(e,p,m,g[p],r);if(_)c||d&&(_.__html==d.__html||_.__html==e.innerHTML)||(e.innerHTML=_.__html),t.__k=[];else if(d&&(e.innerHTML=""),St(t.type=="template"?e.content:e,le(i)?i:[i],t,n,o,y=="foreignObject"?"http://www.w3.org/1999/xhtml":r,s,a,s?s[0]:n.__k&&D(n,0),c,u),s!=null)for(p=s.length;p--;)Re(s[p]);c&&y!="textarea"||(p="value",y=="progress"&&f==null?e.removeAttribute("value"):f!=null&&(f!==e[p]||y=="progress"&&!f||y=="option"&&f!=g[p])&&ee(e,p,f,g[p],r),p="checked",h!=null&&h!=e[p]&&ee(e,p,h,g[p],r))}return e}function Ue(e,t,n){try{if(typeof e=="function"){var o=typeof e.__u=="function";o&&e.__u(),o&&t==null||(e.__u=e(t))}else e.current=t}catch(r){x.__e(r,n)}}function Pt(e,t,n){var o,r;if(x.unmount&&x.unmount(e),(o=e.ref)&&(o.current&&o.current!=e.__e||Ue(o,null,t)),(o=e.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(s){x.__e(s,t)}o.base=o.__P=o.__n=null}if(o=e.__k)for(r=0;r<o.length;r++)o[r]&&Pt(o[r],t,n||typeof e.type!="function");n||Re(e.__e),e.__c=e.__=e.__e=void 0}function no(e,t,n){return this.constructor(e,n)}function Nt(e,t,n){var o,r,s,a;t==document&&(t=document.documentElement),x.__&&x.__(e,t),r=(o=typeof n=="function")?null:n&&n.__k||t.__k,s=[],a=[],De(t,e=(!o&&n||t).__k=Ie(ce,null,[e]),r||se,se,t.namespaceURI,!o&&n?[n]:r?null:t.firstChild?ie.call(t.childNodes):null,s,!o&&n?n:r?r.__e:t.firstChild,o,a),Mt(s,e,a),e.props.children=null}ie=re.slice,x={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&!r.__)try{if((s=r.constructor)&&s.getDerivedStateFromError!=null&&(r.setState(s.getDerivedStateFromError(e)),a=r.__d),r.componentDidCatch!=null&&(r.componentDidCatch(e,o||{}),a=r.__d),a)return r.__E=r}catch(c){e=c}throw e}},vt=0,Jn=function(e){return e!=null&&e.constructor===void 0},oe.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=M({},this.state),typeof e=="function"&&(e=e(M({},n),this.props)),e&&M(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),gt(this))},oe.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),gt(this))},oe.prototype.render=ce,N=[],bt=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,kt=function(e,t){return e.__v.__b-t.__v.__b},ae.__r=0,Pe=Math.random().toString(8),te="__d"+Pe,j="__a"+Pe,wt=/(PointerCapture)$|Capture$/i,Le=0,Ne=xt(!1),Ce=xt(!0),zn=0;var F,k,Be,Ct,ue=0,Ht=[],w=x,Lt=w.__b,Rt=w.__r,It=w.diffed,Dt=w.__c,Ut=w.unmount,Bt=w.__;function _e(e,t){w.__h&&w.__h(k,e,ue||t),ue=0;var n=k.__H||(k.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function S(e){return ue=1,oo(Vt,e)}function oo(e,t,n){var o=_e(F++,2);if(o.t=e,!o.__c&&(o.__=[n?n(t):Vt(void 0,t),function(c){var u=o.__N?o.__N[0]:o.__[0],p=o.t(u,c);u!==p&&(o.__N=[p,o.__[1]],o.__c.setState({}))}],o.__c=k,!k.__f)){var r=function(c,u,p){if(!o.__c.__H)return!0;var _=!1,d=o.__c.props!==c;if(o.__c.__H.__.some(function(m){if(m.__N){_=!0;var f=m.__[0];m.__=m.__N,m.__N=void 0,f!==m.__[0]&&(d=!0)}}),s){var i=s.call(this,c,u,p);return _?i||d:i}return!_||d};k.__f=!0;var s=k.shouldComponentUpdate,a=k.componentWillUpdate;k.componentWillUpdate=function(c,u,p){if(this.__e){var _=s;s=void 0,r(c,u,p),s=_}a&&a.call(this,c,u,p)},k.shouldComponentUpdate=r}return o.__N||o.__}function O(e,t){var n=_e(F++,3);!w.__s&&jt(n.__H,t)&&(n.__=e,n.u=t,k.__H.__h.push(n))}function Gt(e){return ue=5,He(function(){return{current:e}},[])}function He(e,t){var n=_e(F++,7);return jt(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function Wt(){var e=_e(F++,11);if(!e.__){for(var t=k.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__="P"+n[0]+"-"+n[1]++}return e.__}function so(){for(var e;e=Ht.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(pe),t.__h.some(Fe),t.__h=[]}catch(n){t.__h=[],w.__e(n,e.__v)}}}w.__b=function(e){k=null,Lt&&Lt(e)},w.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Bt&&Bt(e,t)},w.__r=function(e){Rt&&Rt(e),F=0;var t=(k=e.__c).__H;t&&(Be===k?(t.__h=[],k.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(pe),t.__h.some(Fe),t.__h=[],F=0)),Be=k},w.diffed=function(e){It&&It(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Ht.push(t)!==1&&Ct===w.requestAnimationFrame||((Ct=w.requestAnimationFrame)||ro)(so)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Be=k=null},w.__c=function(e,t){t.some(function(n){try{n.__h.some(pe),n.__h=n.__h.filter(function(o){return!o.__||Fe(o)})}catch(o){t.some(function(r){r.__h&&(r.__h=[])}),t=[],w.__e(o,n.__v)}}),Dt&&Dt(e,t)},w.unmount=function(e){Ut&&Ut(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(o){try{pe(o)}catch(r){t=r}}),n.__H=void 0,t&&w.__e(t,n.__v))};var Ft=typeof requestAnimationFrame=="function";function ro(e){var t,n=function(){clearTimeout(o),Ft&&cancelAnimationFrame(t),setTimeout(e)},o=setTimeout(n,35);Ft&&(t=requestAnimationFrame(n))}function pe(e){var t=k,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),k=t}function Fe(e){var t=k;e.__c=e.__(),k=t}function jt(e,t){return!e||e.length!==t.length||t.some(function(n,o){return n!==e[o]})}function Vt(e,t){return typeof t=="function"?t(e):t}var l=ht.bind(Ie);var qt=250,ao=3e3,Yt=1500,io=8e3,lo=2e4;function me(e,{onMessage:t,onStatus:n=()=>{},probe:o}){let r=null,s=[],a=qt,c=0,u=(h,g)=>s.push(setTimeout(g,h));function p(){s.forEach(clearTimeout),s=[]}function _(){c+=1,p(),r&&(r.onopen=r.onmessage=r.onclose=null,r.close(),r=null)}function d(){_(),r=new WebSocket(location.origin.replace(/^http/,"ws")+e),u(Yt,()=>c>1&&n("offline")),u(io,i),r.onopen=()=>{p(),s.push(setInterval(()=>r.send(new Uint8Array(1)),lo)),a=qt,n("live"),c>1&&mt()},r.onmessage=h=>t(JSON.parse(h.data)),r.onclose=i}async function i(){_();let h=c;u(Yt,()=>n("offline"));let g=o&&await ct(o).then(()=>!1,v=>v.status===401);h===c&&(p(),n(g?"unpaired":"offline"),!g&&(u(a,d),a=Math.min(a*2,ao)))}let m=new AbortController,f=(h,g)=>addEventListener(h,g,{signal:m.signal});return f("visibilitychange",()=>document.hidden||d()),f("pageshow",h=>h.persisted&&d()),f("online",d),f("offline",d),f("focus",()=>r||d()),d(),{send(h){return r?.readyState!==WebSocket.OPEN?!1:(r.send(JSON.stringify(h)),!0)},reopen:d,close(){m.abort(),_()}}}var co=(e,t)=>e?.campaign===t.campaign&&t.news.beat===e?.news.beat+1;function Zt(e){let[t,n]=S({view:Oe("/api/live"),fresh:!1}),[o,r]=S("connecting");return O(()=>{let s=null;return me("/api/live",{onMessage(a){let c=co(s,a);s=a,c&&it(e,a.news.items),n({view:a,fresh:c})},onStatus(a){s=null,a==="live"&&!e.muted&&X.forEach(c=>e.load(c)),r(a)}}).close},[]),{...t,status:o}}var Jt=e=>e.news.items.filter(t=>t.kind==="reveal");var zt=e=>e.news.items.filter(({kind:t,text:n})=>t!=="reveal"&&n!==e.label).map(t=>t.text);var Kt={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},Xt=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],Qt=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],en={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},Ge=[178,196,200],tn=[[58,64,66],[27,30,32]];var nn=6;var on={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},sn={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."};var We=80,rn={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var an=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,C=(e,t,n=`${t}s`)=>e?an(e,t,n):`No ${n}`,L=e=>C(e,"die","dice"),je=e=>an(e,"bonus die","bonus dice");var po={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},V=e=>`${Math.round(e*100)}%`,ln=e=>e==="success"||e==="critical",R=e=>e.mode==="overflow"?e.overflow:null,cn=(e,t)=>e.players.find(({player:n})=>n===t),de=(e,{player:t,move:n})=>`${cn(e,t).name} ${po[n]}`;function q({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function pn(e){let{consequences:t,resistible:n,reclaimer:o,last:r}=e;return o?`An extra benefit, and ${cn(e,o).name} may try for a stone.`:!t||r.move==="reclaim"?"":`${C(t,"consequence")}.${n?" Another player may resist one with a stone.":""}`}function un({bet:e,afloat:t,sunk:n}){let o=t>=e?", won":n?", lost":"";return`Bet ${e}${o} \xB7 ${n?`sank after ${t}`:`${t} afloat`}`}function fe(e){return e?`Overflow. ${`The water is ${V(e.water)} of the way to the rim, and the Boat ${V(e.boat)} of the way to sinking.`} ${q(e)}`.trim():"Overflow. No game yet."}var Y=-24,Z=34,he=21,Ve=`M-60 ${Y}C-60 16-42 ${Z}-20 ${Z}H20C42 ${Z} 60 16 60 ${Y}`,uo=`M-27 0C-27 14-18 ${he}-9 ${he}H9C18 ${he} 27 14 27 0`,_o=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,mo=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],fo={water:0,boat:0,boat_stones:0,tests:0};function _n({name:e,share:t,side:n}){let o=`M${n*11} 84.3A85 85 0 0 ${n<0?1:0} ${n*11} -84.3`;return l`<g class="gauge ${e}">
    <path class="gauge-track" d=${o} />
    <path class="gauge-level" d=${o} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}var mn=({name:e,words:t,value:n,x:o})=>l`<g class=${e}>
  <text class="bowls-value" x=${o} y="53">${n}</text>
  <text class="bowls-name" x=${o} y="62">${t}</text>
</g>`;function dn({game:e}){let{water:t,boat:n,boat_stones:o,sank:r,overflowed:s,variant:a}=e??fo,c=Wt(),u=4+(Y-4)*t,p=r?Z-he-3:u-15*(1-n),_=a&&!r?Math.max(...e.players.map(i=>i.sunk?0:i.afloat)):o,d=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return l`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${fe(e)}>
    <clipPath id=${c}><path d="${Ve}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${_n} name="of-water" share=${t} side=${-1} />
    <${_n} name="of-boat" share=${n} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${d}</text>
    <path class="bowls-glass" d=${Ve} />
    <g clip-path="url(#${c})">
      <path class="bowls-water bowls-moving" d=${_o} style=${{transform:`translateY(${u}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${p}px) rotate(${r?-9:0}deg)`}}>
      <path class="bowls-boat ${r?"swamped":""}" d=${uo} />
      ${mo.slice(0,_).map(([i,m],f)=>l`<ellipse class="bowls-stone tone-${f%3}" cx=${i} cy=${m} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${Ve}h3M-60 ${Y}h-3M-19 ${Z+2.5}h38" />
    ${s&&[1,-1].map(i=>l`
      <path class="bowls-spill" transform="scale(${i} 1)" d="M54 ${Y-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    <${mn} name="of-water" x=${-22} words=${e?.brimming&&!s?"Brimming":"Water"} value=${s?"Over":V(t)} />
    <${mn} name="of-boat" x=${22} words="Boat" value=${r?"Sunk":V(n)} />
  </svg>`}var fn=({player:e})=>l`<span class="holdings">
  <span class="pebbles">${C(e.stones,"stone")}</span>
  ${e.broken&&l` <b>Broken</b>`}
  ${e.glass_empty&&l` <b>Glass empty</b>`}
  ${e.bet!==null&&l` <span>${un(e)}</span>`}
</span>`;function hn({game:e}){let{outcome:t}=e.last,n=pn(e);return l`<div class="result">
    <p>${de(e,e.last)}: <b class=${ln(t)?"passed":"error"}>${on[t]}</b></p>
    ${n&&l`<p class="muted">${n}</p>`}
  </div>`}var $n=({game:e})=>l`<div class="ending">
  <p class="ending-words">${sn[e.ending]}</p>
  <p>${q(e)} ${C(e.tests,"Test")} in all.</p>
</div>`;var ho=[40,150,255],gn=[...Array(nn).keys()],yn=({mode:e,scale:t,dice:n})=>t==="daily"?Xt[n]:en[t??e]??Qt[n],$o=(e,t,n)=>e.map((o,r)=>Math.trunc(o+(t[r]-o)*n)),J=e=>`rgb(${e.join(" ")})`,$e=e=>e.paused?Ge:e.mode==="overflow"?ho:yn(e)[0];function xn(e){let{dice:t}=e;if(e.paused)return gn.map(s=>s<t?Ge:tn[s%2]);let[n,o,r]=yn(e);return gn.map(s=>s<t?$o(n,o,s/Math.max(t-1,2)):r)}var bn="600 100px Cinzel, Georgia, serif",vn=document.createElement("canvas").getContext("2d"),Ye=1.1,kn=document.fonts.load(bn).catch(()=>{});function qe(e){return vn.font=bn,vn.measureText(e).width/100}function go(e,t){let n=[];for(let o of e)n.length&&qe((n.at(-1)+o).trim())<=t?n[n.length-1]+=o:n.push(o);return n.map(o=>o.trim())}function wn(e,t,n,o){let r=e.split(new RegExp("(?<=[ -])"));for(let s=o;;s*=.95){let a=t/s,c=_=>s<o/2.5&&qe(_)>a?[..._]:[_],u=go(r.flatMap(c),a);if(u.length*s*Ye<=n&&u.every(_=>qe(_)<=a)||s<2)return{size:s,lines:u}}}var yo=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),ge=e=>e.mode==="overflow"?fe(e.overflow):yo([e.label,e.detail,L(e.dice),e.paused&&"Paused"]);var ye=90,xe=71,xo=2.6;function ve(e,t,n){let o=t*Math.PI/3+n*xo/e;return`${(e*Math.sin(o)).toFixed(2)} ${(-e*Math.cos(o)).toFixed(2)}`}var vo=[0,1,2,3,4,5].map(e=>`M${ve(ye,e,1)}A${ye} ${ye} 0 0 1 ${ve(ye,e+1,-1)}L${ve(xe,e+1,-1)}A${xe} ${xe} 0 0 0 ${ve(xe,e,1)}Z`);function Tn({text:e,name:t,y:n,width:o,height:r,largest:s}){let[a,c]=S(!1);O(()=>{kn.then(()=>c(!0))},[]);let{size:u,lines:p}=He(()=>wn(e,o,r,s),[e,a]),_=d=>n+u*(.35+Ye*(d-(p.length-1)/2));return l`
    <text class=${t} font-size=${u.toFixed(2)}>
      ${p.map((d,i)=>l`<tspan x="0" y=${_(i).toFixed(2)}>${i?" ":""}${d}</tspan>`)}
    </text>
  `}function bo({spent:e}){let t=-43+e*2.6;return l`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function ko({view:e}){if(e.paused)return l`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return l`<${bo} spent=${e.dice} />`;if(e.scale!=="daily")return l`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return l`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return l`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(n=>l`<path class="clock-line" d="M0-9v-3" transform="rotate(${n})" />`)}
    </g>
  `}function Sn({view:e}){return l`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${ge(e)}
      style=${{"--tint":J($e(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${xn(e).map((t,n)=>l`
        <path class="clock-segment ${n<e.dice?"lit":""}" d=${vo[n]} style=${{color:J(t)}} />
      `)}
      <${ko} view=${e} />
      <${Tn} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${Tn} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":L(e.dice)}</text>
    </svg>
  `}var wo=({face:e})=>l`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Kt[e]?.map(([t,n])=>l`
      <circle cx=${18+9*t} cy=${18+9*n} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function be({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${L(e.count)}, faces not shown`;return l`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(n=>l`<${wo} face=${n} />`)}
    </span>
  `}var En=({view:e})=>l`<div class="dial">
  ${e.mode==="overflow"?l`<${dn} game=${e.overflow} />`:l`<${Sn} view=${e} />`}
</div>`;function An(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Mn(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var To=1e3,ke=class{#o=new Map;#e=null;#n=null;#t;#s;constructor(t,{muted:n=!1}={}){this.#s=`${t}.muted`,this.#t=An(this.#s)??n;for(let o of["mousedown","pointerup","keydown","click"])addEventListener(o,()=>this.#t||this.wake(),{capture:!0})}get muted(){return this.#t}set muted(t){this.#t=t,t||this.wake(),this.#n&&(this.#n.gain.value=t?0:1),Mn(this.#s,t)}wake(){this.#e||(this.#e=new AudioContext({latencyHint:"interactive"}),this.#n=new GainNode(this.#e,{gain:this.#t?0:1}),this.#n.connect(this.#e.destination)),this.#e.state!=="running"&&this.#e.resume().catch(()=>{})}load(t){if(!this.#o.has(t)){let n=fetch(`/sounds/${encodeURIComponent(t)}.wav`).then(o=>o.arrayBuffer()).then(o=>new OfflineAudioContext(1,1,48e3).decodeAudioData(o)).catch(()=>(this.#o.delete(t),null));this.#o.set(t,n)}return this.#o.get(t)}async play(t,n=100){if(this.#t||!this.#e)return;let o=performance.now(),[r]=await Promise.all([this.load(t),this.#e.resume().catch(()=>{})]);if(!r||performance.now()-o>To)return;let s=new AudioBufferSourceNode(this.#e,{buffer:r});s.connect(new GainNode(this.#e,{gain:n/100})).connect(this.#n),s.start()}};var Ze=({view:e})=>l`
  <section class="card">
    <h2>Effects</h2>
    <ul class="rows">
      ${e.effects.map(({name:t,words:n})=>l`<li><span>${t}</span> <span class="muted">${n}</span></li>`)}
    </ul>
  </section>
`;Ze.when=e=>e.effects.length>0;var Je=({view:e})=>l`
  <section class="card fate"><h2>The ending</h2><${$n} game=${e.overflow} /></section>
`;Je.when=e=>R(e)?.ended;var ze=({view:e})=>l`
  <section class="card fate"><h2>The last round</h2><p>${q(e.overflow)}</p></section>
`;ze.when=e=>R(e)?.last_round;var Ke=({view:{overflow:e}})=>l`
  <section class="card awaited"><h2>Declared</h2><p class="declared">${de(e,e.declared)}</p></section>
`;Ke.when=e=>R(e)?.declared;var Xe=({view:e})=>l`
  <section class="card"><h2>Last result</h2><${hn} game=${e.overflow} /></section>
`;Xe.when=e=>R(e)?.last&&!e.overflow.ended&&!e.overflow.declared;var Qe=({view:e})=>l`
  <section class="card ${e.overflow.players.length>6?"crowd":""}">
    <h2>Players</h2>
    <ul class="rows">
      ${e.overflow.players.map(t=>l`<li><span>${t.name}</span> <${fn} player=${t} /></li>`)}
    </ul>
  </section>
`;Qe.when=R;var H=e=>e.characters.filter(({side:t})=>t==="party"),P=(e,t)=>e.characters.find(({character:n})=>n===t)?.name??"The party";var So=5,Eo=12,Ao=()=>l`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function U({count:e,kind:t="total",label:n}){let o=e>So;return l`<span class="counter-chips of-${t} ${o?"piled":""}" role="img" aria-label=${n?`${n}: ${e}`:e}>
    ${e?Array.from({length:o?3:e},Ao):l`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function On({marked:e,size:t,label:n}){let o=t??e,r=t==null?`${e} marked`:`${e} of ${t}`;return l`<span class="counter-boxes ${o>Eo?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${n?`${n}: ${r}`:r}>
    ${Array.from({length:o},(s,a)=>l`<i class="counter-box ${a<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:r}</b>
  </span>`}function we(e,t){let n=rn[e]?.[t];if(!n)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return n}var Pn=new Map;function G(e){let[,t]=S(0);function n(o){Pn.set(e,o),t(r=>r+1)}return[Pn.get(e)??"",n]}function b({seat:e,onTap:t,off:n,primary:o,children:r,...s}){let a=!!(n||e.busy);return l`<button type="button" class="button ${o?"primary":""} ${n?"":"able"}" aria-disabled=${a}
    onClick=${()=>a||t()} ...${s}>${r}</button>`}function et({label:e,value:t,least:n=0,most:o,onChange:r}){let s=(a,c,u,p)=>l`<button type="button" class="button" aria-label="${e}: ${u}"
    aria-disabled=${p} onClick=${()=>p||r(t+a)}>${c}</button>`;return l`<div class="stepper">
    <span>${e}</span>
    ${s(-1,"\u2212","fewer",t<=n)}<b>${t}</b>${s(1,"+","more",t>=o)}
  </div>`}var W=({label:e,value:t,onInput:n,...o})=>l`<label class="field">
  <span>${e}</span><input value=${t} onInput=${r=>n(r.target.value)} ...${o} />
</label>`,Nn=({label:e,on:t,onChange:n})=>l`<label class="tick">
  <input type="checkbox" checked=${t} onChange=${()=>n(!t)} /> ${e}
</label>`;function Mo({count:e,complication:t}){return t===null?`${L(e)}, in secret. Only the GM knows.`:t?"A Complication!":"No Complication."}var tt=({view:{last_roll:e}})=>l`
  <section class="card last-roll">
    <h2>Last roll</h2>
    <${be} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${Mo(e)}</p>
  </section>
`;tt.when=e=>e.last_roll&&!e.awaiting&&e.mode!=="overflow";var nt=({view:{awaiting:e}})=>l`
  <section class="card awaited">
    <h2>Dice in hand</h2>
    <${be} roll=${{count:e.count,faces:null}} />
    <p>The GM is throwing ${L(e.count)}${e.secret?", in secret":""}.</p>
  </section>
`;nt.when=e=>e.awaiting;var Te=({view:e,kind:t})=>e.news.items.filter(n=>n.kind===t&&n.roll).map(({roll:n,text:o})=>l`
    <p class="news-dice"><${be} roll=${n} /> <span>${o}</span></p>
  `);function Oo({it:{offer:e,text:t,price:n,bonus_dice:o},seat:r}){let s=a=>()=>r.send("answer_break",{offer:e,accept:a});return l`<div class="inset">
    <h3>A lucky break, for ${n} Tension</h3>
    <p>${t}${o>0&&l` <span class="muted">(${je(o)})</span>`}</p>
    ${r.me&&l`<div class="taps">
      <${b} seat=${r} onTap=${s(!1)}>Decline<//>
      <${b} seat=${r} onTap=${s(!0)} primary>Accept<//>
    </div>`}
  </div>`}function Po({view:e,seat:t}){let{activities:n,coin:o,picks:r}=e.party.interlude,s=r[t.character]?.activity,a=(c,u)=>()=>t.act("pick_activity",{activity:c,coin:u});return l`<div class="inset">
    <h3>Interlude</h3>
    ${H(e).map(({character:c,name:u})=>{let{activity:p,for_coin:_=[]}=r[c]??{};return l`<p>${u}: <span class="muted">${[p??"choosing",..._.map(d=>`${d} (coin)`)].join(", ")}</span></p>`})}
    ${t.me?l`
      <div class="taps">
        ${n.map(c=>l`<${b} seat=${t} aria-pressed=${c===s} onTap=${a(c,!1)}>${c}<//>`)}
      </div>
      ${o&&s&&l`<details>
        <summary>Buy another with coin</summary>
        <div class="taps">${n.map(c=>l`<${b} seat=${t} onTap=${a(c,!0)}>Buy ${c}<//>`)}</div>
      </details>`}
    `:l`<p class="muted"><small>On offer: ${n.join(", ")}${o&&". Coin buys more"}.</small></p>`}
  </div>`}function No({asked:e,seat:t}){let[n,o]=G("break");return l`<div class="hand">
    ${!e&&l`<${W} label="What luck do you hope for?" ...${we("ask_break","text")} value=${n} onInput=${o} />`}
    <div class="taps">
      <${b} seat=${t} onTap=${()=>e?t.act("drop_ask"):t.act("ask_break",{text:n},()=>o(""))}>
        ${e?"Withdraw your request":"Ask for a lucky break"}
      <//>
    </div>
  </div>`}function ot({view:e,seat:t}){let{tension:n,bars:o,offers:r,artefacts:s,asks:a,interlude:c,bonus_dice:u}=e.party;return l`<section class="card economy party-tension">
    <h2>Party Tension <${U} count=${n} kind="tension" label="Party Tension" /></h2>
    ${r.map(p=>l`<${Oo} key=${p.offer} it=${p} seat=${t} />`)}
    ${c&&l`<${Po} view=${e} seat=${t} />`}
    ${Object.entries(a).map(([p,_])=>l`<p class="muted">${P(e,p)} asks for a lucky break${_&&`: ${_}`}</p>`)}
    ${u>0&&l`<p class="agreed">${je(u)} in hand</p>`}
    <ul class="rows">
      ${o.map(({name:p,side:_,marked:d,size:i,full:m})=>l`<li class=${_}>
        <span>${p} <small class="muted">${m?"complete":_==="party"?"plot":"antagonist"}</small></span>
        <${On} marked=${d} size=${m?d:i} label=${p} />
      </li>`)}
      ${s.map(({name:p,charges:_,most:d})=>l`<li><span>${p}</span> <span class="muted">${_} of ${d} charges</span></li>`)}
    </ul>
    <${Te} view=${e} kind="fortune" />
    ${t.me&&l`<${No} key="asking" asked=${Object.hasOwn(a,t.character)} seat=${t} />`}
  </section>`}ot.when=e=>e.party.on;var Co=(e,t,n)=>Math.max(t,Math.min(e,n));function Cn({limits:e,groups:t,seat:n}){let{least_per_move:o,most_per_move:r}=e,[s,a]=S(o),[c,u]=G("purpose"),p=Co(s,o,r),_=d=>()=>n.act("ready_points",{amount:p,...d});return n.me.moved?l`<p class="muted">You have readied in this round.</p>`:n.me.points?l`
    ${r>o&&l`<${et} label="Points to ready" value=${p} least=${o} most=${r} onChange=${a} />`}
    <div class="taps">
      <${b} seat=${n} onTap=${_()} primary>Ready ${p}<//>
      ${t.map(({group:d,name:i})=>l`<${b} seat=${n} onTap=${_({group:d})}>Ready ${p} in ${i}<//>`)}
      ${Object.keys(n.me.special).map(d=>l`<${b} seat=${n} onTap=${_({purpose:d})}>Ready ${p} for ${d}<//>`)}
    </div>
    <details>
      <summary>Ready for one purpose</summary>
      <${W} label="Purpose, such as damage" maxlength=${We} value=${c} onInput=${u} />
      <div class="taps"><${b} seat=${n} off=${!c.trim()} onTap=${_({purpose:c.trim()})}>Ready for this purpose<//></div>
    </details>
  `:l`<p class="muted">You have no more points to ready.</p>`}function Ln({limits:e,groups:t,seat:n}){let{me:o}=n,[r,s]=S({}),[a,c]=S(!0),u=[{field:"own",key:"",name:"your pool",holds:o.ready},...t.map($=>({field:"shared",key:$.group,name:$.name,holds:$.ready,asked:$.asks[o.character]})),...Object.entries(o.special).map(([$,T])=>({field:"special",key:$,name:`the ${$} pool`,holds:T}))].filter(({holds:$})=>$);if(!u.length)return null;let p=u.find(({asked:$})=>$>0),_=p??u[0],d={[_.field]:{key:_.key,amount:p?.asked??1},...r},i=({field:$,key:T,holds:I})=>d[$]?.key===T?Math.min(d[$].amount,I):0,m=u.filter(i),f=m.reduce(($,T)=>$+i(T),0),[h,g]=["shared","special"].map($=>m.find(({field:T})=>T===$)),v={...Object.fromEntries(m.map($=>[$.field,i($)])),group:h?.key,purpose:g?.key,roll:a},y=({key:$},T)=>()=>n.act("ask_consent",{group:$,amount:T}),E=h&&t.find($=>$.group===h.key).members.length>1;return l`
    ${u.map($=>l`<${et} key="${$.field} ${$.key}" label="From ${$.name}" value=${i($)}
      most=${Math.min($.holds,e.spend_cap)} onChange=${T=>s({...d,[$.field]:{key:$.key,amount:T}})} />`)}
    <${Nn} label="Roll action dice" on=${a} onChange=${c} />
    <div class="taps">
      ${p&&l`<${b} key="withdraw" seat=${n} onTap=${y(p,0)}>Withdraw<//>`}
      ${E&&l`<${b} key="ask" seat=${n} onTap=${y(h,i(h))}>Ask for ${i(h)}<//>`}
      <${b} key="spend" seat=${n} primary off=${!f} onTap=${()=>n.act("spend_points",v,()=>s({}))}>Spend ${f}<//>
    </div>
  `}function Rn({seat:e}){let{experience:t,aspects:n}=e.me,[o,r]=G("aspect"),[s,a]=G("experience"),c=Number(s||1),u=!Number.isInteger(c)||c<1,p=(_,d)=>()=>e.act(_,{aspect:d,amount:c});return!t&&!Object.keys(n).length?null:l`<details>
    <summary>Experience</summary>
    <${W} label="How much" inputmode="numeric" placeholder="1" maxlength=${String(we("ready_experience","amount").max).length} value=${s} onInput=${a} />
    ${u&&l`<p class="error">Give a whole number, 1 or more.</p>`}
    <${W} label="Aspect, such as skills" maxlength=${We} value=${o} onInput=${r} />
    <div class="taps">
      <${b} seat=${e} off=${u||!o.trim()} onTap=${p("ready_experience",o.trim())}>Ready experience<//>
      ${Object.keys(n).map(_=>l`<${b} key=${_} seat=${e} off=${u} onTap=${p("spend_experience",_)}>Spend on ${_}<//>`)}
    </div>
  </details>`}function Lo({it:e}){let t=[...Object.entries(e.special).filter(([,n])=>n).map(([n,o])=>l`<span>${n} <${U} count=${o} kind="ready" label="Ready for ${n}" /></span>`),e.experience>0&&l`<span>${e.experience} experience</span>`,...Object.entries(e.aspects).map(([n,o])=>l`<span>${o} ready for ${n}</span>`)].filter(Boolean);return l`<li class="holder">
    <span>${e.name}${e.side==="gm"&&l` <small class="muted">GM's</small>`}</span>
    <${U} count=${e.points} kind="total" label="${e.name}'s total" />
    <${U} count=${e.ready} kind="ready" label="${e.name}'s pool" />
    ${t.length>0&&l`<p class="extras muted">${t}</p>`}
  </li>`}function Ro({view:e,pool:t,spender:n,seat:o}){let r=t.consents[n]??{},s=t.members.filter(_=>_!==n),a=_=>_.map(d=>P(e,d)).join(", "),c=a(s.filter(_=>r[_]===!1)),u=a(s.filter(_=>r[_]!==!0)),p=o.me&&r[o.character];return l`<div class="extras">
    <p class=${c?"error":u?"muted":"agreed"}>
      ${P(e,n)} asks for ${t.asks[n]}: ${c?`refused by ${c}`:u?`waiting for ${u}`:"all agree"}
    </p>
    ${typeof p=="boolean"&&l`<${b} seat=${o} onTap=${()=>o.act("consent",{group:t.group,spender:n,given:!p,amount:t.asks[n]})}>
      ${p?"Refuse":"Agree"} after all
    <//>`}
  </div>`}var Io=({view:e,pool:t,seat:n})=>l`<li class="holder group-pool">
  <span>${t.name} <small class="muted">${t.members.map(o=>P(e,o)).join(", ")} · this ${t.lasts}</small></span>
  <${U} count=${t.ready} kind="group" label=${t.name} />
  ${Object.keys(t.asks).map(o=>l`<${Ro} key=${o} view=${e} pool=${t} spender=${o} seat=${n} />`)}
</li>`;function st({view:e,seat:t}){let{round:n,limits:o}=e.ready_pools,r={seat:t,limits:o,groups:e.groups.filter(({members:s})=>s.includes(t.character))};return l`<section class="card economy ready-pools">
    <h2>Ready Pools <small>${n?`Round ${n}`:"No conflict"}</small></h2>
    <p class="holder heads muted" aria-hidden="true"><span /><span>Total</span><span>Ready</span></p>
    <ul class="rows">
      ${e.characters.map(s=>l`<${Lo} key=${s.character} it=${s} />`)}
      ${e.groups.map(s=>l`<${Io} key="pool ${s.group}" view=${e} pool=${s} seat=${t} />`)}
    </ul>
    <${Te} view=${e} kind="spend" />
    ${t.me&&l`<div class="hand">
      ${n>0&&l`<${Cn} ...${r} />`}
      <${Ln} ...${r} />
      <${Rn} seat=${t} />
    </div>`}
  </section>`}st.when=e=>e.ready_pools.on;var rt=[Je,ze,Ke,Xe,Qe,nt,st,ot,tt,Ze];var Do=400,In={status:"none",character:null,code:null,taken:[]},z=e=>!!(e&&(e.ready_pools.on||e.party.on)&&H(e).length);function Dn(e){let[t,n]=S(In),[o,r]=S(!1),[s,a]=S(null),c=Gt({socket:null,busy:!1,unanswered:null}).current,u=z(e);O(()=>u?(c.socket=me("/api/seat/live",{onMessage:n}),c.socket.close):n(In),[u]);async function p(m){if(c.busy)return!1;r(c.busy=!0),a(null);let f=new Promise(h=>setTimeout(h,Do));try{return await m(),!0}catch({status:h,message:g}){return a(h?{message:g}:{message:"The box did not answer. Trying again is safe.",retry:()=>p(m)}),!1}finally{f.then(()=>r(c.busy=!1))}}let _=(m,f={},h=()=>{})=>p(async()=>{let g=JSON.stringify([m,f]);c.unanswered?.words!==g&&(c.unanswered={words:g,id:ut()});try{await Me("/api/seat/commands",{...f,type:m,request_id:c.unanswered.id})}catch(v){throw v.status&&(c.unanswered=null),v}c.unanswered=null,h()}),d=m=>p(()=>m().then(()=>c.socket.reopen())),i=t.status==="seated"&&e?.characters.find(({character:m})=>m===t.character);return{...t,me:i||null,busy:o,trouble:s,send:_,act:(m,f,h)=>_(m,{character:t.character,...f},h),claim:m=>d(()=>Me("/api/seat",{character:m})),leave:()=>d(()=>pt("/api/seat")),dismiss(){c.unanswered=null,a(null)}}}function Un({view:e,seat:t}){let n=P(e,t.character),o=r=>l`<div class="taps"><${b} seat=${t} onTap=${t.leave}>${r}<//></div>`;return l`<section class="card seating awaited">
    <h2>Your seat</h2>
    ${t.status==="seated"&&l`<p>You play ${n}.</p>${o("Leave the seat")}`}
    ${t.status==="waiting"&&l`
      <p role="status">Waiting for the GM to seat you as ${n}. Your code is <b class="seat-code">${t.code}</b></p>
      ${o("Cancel")}
    `}
    ${t.status==="none"&&l`
      <p>Who do you play?</p>
      <div class="taps">
        ${H(e).map(({character:r,name:s})=>{let a=t.taken.includes(r);return l`<${b} key=${r} seat=${t} off=${a} onTap=${()=>t.claim(r)}>${s}${a&&" (taken)"}<//>`})}
      </div>
    `}
  </section>`}function Uo(e,t){return!t||!e.ready_pools.on?[]:e.groups.filter(({members:n})=>n.includes(t.character)).flatMap(n=>Object.entries(n.asks).map(([o,r])=>({pool:n,spender:o,amount:r}))).filter(({pool:n,spender:o})=>o!==t.character&&typeof n.consents[o]?.[t.character]!="boolean")}var Bn=({view:e,seat:t})=>l`<div class="prompts" role="alert">
  ${Uo(e,t.me).slice(0,1).map(({pool:{group:n,name:o},spender:r,amount:s})=>{let a=c=>()=>t.act("consent",{group:n,spender:r,given:c,amount:s});return l`<div class="card awaited" key="${n} ${r}">
      <p>${P(e,r)} asks to spend ${C(s,"point")} from ${o}.</p>
      <div class="taps">
        <${b} seat=${t} onTap=${a(!1)}>Refuse<//>
        <${b} seat=${t} onTap=${a(!0)} primary>Agree<//>
      </div>
    </div>`})}
  ${t.trouble&&l`<div class="banner refusal" key="trouble">
    <p>${t.trouble.message}</p>
    ${t.trouble.retry&&l`<${b} seat=${t} onTap=${t.trouble.retry} primary>Try again<//>`}
    <button type="button" class="button" onClick=${t.dismiss}>Close</button>
  </div>`}
</div>`;var Bo=160,Se=new ke("players",{muted:!0});function Fo(){let[e,t]=S(!Se.muted);function n(){Se.muted=e,e||X.forEach(o=>Se.load(o)),t(!e)}return l`<button type="button" class="button" aria-pressed=${e} onClick=${n}>Sound</button>`}function Ho({view:{date:e}}){return e&&l`
    <p class="today"><strong>${e.words}</strong> <span class="muted">${e.season}, year ${e.year}</span></p>
  `}function Go({view:e,fresh:t}){let n=zt(e);return l`
    <div class="news ${t?"fresh":""}" role="status">
      ${Jt(e).map(({text:o})=>l`
        <section class="card reveal ${o.length>Bo?"long":""}" key="reveal ${e.news.beat}">
          <h2>Complication</h2>
          <p>${o}</p>
        </section>
      `)}
      ${n.length>0&&l`<p class=${R(e)?"spoken":"latest"} key=${e.news.beat}>${n.join(" \xB7 ")}</p>`}
      <span class="spoken">${ge(e)}</span>
    </div>
  `}function Wo(){let{view:e,fresh:t,status:n}=Zt(Se),o=Dn(e),[r,s]=S(!1);O(()=>s(!1),[o.status]);let a=e?rt.filter(c=>c.when(e)):[];return l`
    <div class="room ${n} ${o.me?"seated":""}" style=${e&&{"--mood":`${J($e(e)).slice(0,-1)} / 0.17)`}}>
      <header>
        <h1>Tension Clock</h1>
        ${z(e)&&l`
          <button type="button" class="button my-seat" aria-expanded=${r} onClick=${()=>s(!r)}>
            ${o.me?.name??"Take a seat"}
          </button>
        `}
        <${Fo} />
      </header>
      <div role="alert">
        ${n==="offline"&&l`
          <p class="banner"><strong>Offline.</strong> This may be out of date. It reconnects by itself.</p>
        `}
      </div>
      <main>
        ${e?l`
          <${En} view=${e} />
          <div class="beside">
            ${z(e)&&(r||o.status==="waiting")&&l`<${Un} view=${e} seat=${o} />`}
            <${Ho} view=${e} />
            <${Go} view=${e} fresh=${t} />
            ${a.map(c=>l`<${c} key=${rt.indexOf(c)} view=${e} seat=${o} />`)}
          </div>
        `:l`<p class="muted">Looking for the box…</p>`}
      </main>
      ${z(e)&&l`<${Bn} view=${e} seat=${o} />`}
      <footer>
        <a href="/api/log.md">The story so far</a>
        <a href="/gm">GM console</a>
      </footer>
    </div>
  `}Nt(l`<${Wo} />`,document.getElementById("app"));
